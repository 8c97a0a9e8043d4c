//! Takes in the profiles of another library's export.

use sixfold_pgn::{ProfileLine, Remark, Topic};

use super::{Import, Remarks};
use crate::{Profile, Store, error::Result};

/// Tells whether it changed anything.
fn admit(profiles: &mut Vec<Profile>, text: &str) -> Result<bool, String> {
    let (theirs, before) = (Profile::parse(text)?, profiles.clone());
    let full = || format!("the library holds {} already", Profile::MOST);
    Profile::among(profiles, &theirs.settings.name).ok_or_else(full)?.merge(theirs);
    Ok(*profiles != before)
}

impl Store {
    pub(super) fn admit_profiles(
        &mut self,
        import: &mut Import,
        lines: Vec<ProfileLine>,
    ) -> Result<Remarks> {
        let outcomes: Vec<_> = self.change_profiles(|profiles| {
            lines.iter().map(|it| (it.line, admit(profiles, &it.text))).collect()
        })?;
        let mut remarks = Remarks::default();
        for (line, outcome) in outcomes {
            match outcome {
                Ok(changed) => import.profiles += u32::from(changed),
                Err(cause) => remarks.warnings.push(Remark {
                    member: None,
                    game: 0,
                    line,
                    message: format!("a player's profile was passed over: {cause}"),
                    players: Vec::new(),
                    kept: None,
                    topic: Topic::Content,
                }),
            }
        }
        Ok(remarks)
    }
}
