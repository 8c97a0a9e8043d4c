/// The text is not one of the words that an option or a reason can be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{found}` is not one of: {}", expected.join(", "))]
pub struct UnknownWord {
    pub(crate) found: String,
    pub(crate) expected: &'static [&'static str],
}

/// Defines an enum whose values each have one spelling in all text forms.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident { $($(#[$each:meta])* $value:ident = $word:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(
            feature = "internal-wire",
            derive(serde::Serialize, serde::Deserialize, specta::Type),
            serde(rename_all = "kebab-case")
        )]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$each])* $value,)+
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self {
                    $(Self::$value => $word,)+
                })
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::UnknownWord;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                match text {
                    $($word => Ok(Self::$value),)+
                    _ => Err($crate::UnknownWord { found: text.to_owned(), expected: &[$($word),+] }),
                }
            }
        }
    };
}

pub(crate) use words;
