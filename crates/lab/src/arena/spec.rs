//! How a player is written on the command line.

use std::{env, ops::RangeInclusive, path::PathBuf, str::FromStr, time::Duration};

use anyhow::{Context, Error, Result, bail, ensure};
use sixfold_ai::{CAST, Character, Level, Request, Style, internals::Method};

use crate::flags::{parse_level, parse_rating};

const STYLES: RangeInclusive<i32> = -200..=200;

#[derive(Clone)]
pub enum Kind {
    Ai(Method),
    MaxN,
    Greedy,
    Build(PathBuf),
    Uci(PathBuf),
    Xboard(PathBuf),
}

#[derive(Clone)]
pub struct Spec {
    pub kind: Kind,
    pub request: Request,
    /// The time for the whole match.
    pub clock: Option<Duration>,
    pub weights: Option<PathBuf>,
    /// The weights in which its style differs from the usual one.
    pub style: Vec<(String, i32)>,
    pub character: Option<&'static Character>,
    pub arguments: Vec<String>,
    pub options: Vec<(String, String)>,
}

impl Spec {
    /// Another build is started afresh for each move. Against the clock this build's AI would gain
    /// by its warm table and memory, so it is started in the same way.
    pub fn on_terms_of(&self, rival: &Self) -> Result<Self> {
        let is_timed_ai =
            matches!(self.kind, Kind::Ai(Method::BestReply)) && self.request.movetime.is_some();
        let is_as_built = self.weights.is_none()
            && self.style.is_empty()
            && self.character.is_none()
            && self.clock.is_none();
        let is_restarted = matches!(rival.kind, Kind::Build(_)) && is_timed_ai && is_as_built;
        let kind = if is_restarted { Kind::Build(env::current_exe()?) } else { self.kind.clone() };
        Ok(Self { kind, ..self.clone() })
    }
}

fn find_character(name: &str) -> Result<&'static Character> {
    let names = || CAST.iter().map(|it| it.id).collect::<Vec<_>>().join(", ");
    let found = Character::with_id(&name.to_lowercase());
    found.with_context(|| format!("there is no character `{name}`; there are {}", names()))
}

impl FromStr for Spec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let request = Request { level: Level::FULL, ..Request::default() };
        let mut spec = Self {
            kind: Kind::Ai(Method::BestReply),
            request,
            clock: None,
            weights: None,
            style: Vec::new(),
            character: None,
            arguments: Vec::new(),
            options: Vec::new(),
        };
        for part in text.split(',') {
            let (key, value) = part.split_once('=').unwrap_or((part, ""));
            let number = || {
                let number = value.parse::<u32>().ok().filter(|&number| number > 0).map(u64::from);
                number.with_context(|| format!("`{key}` needs a number from 1 to {}", u32::MAX))
            };
            match key {
                "ai" => spec.kind = Kind::Ai(Method::BestReply),
                "paranoid" => spec.kind = Kind::Ai(Method::Paranoid),
                "pruned-paranoid" => spec.kind = Kind::Ai(Method::PrunedParanoid),
                "maxn" => spec.kind = Kind::MaxN,
                "greedy" => spec.kind = Kind::Greedy,
                "build" => spec.kind = Kind::Build(value.into()),
                "uci" => spec.kind = Kind::Uci(value.into()),
                "xboard" => spec.kind = Kind::Xboard(value.into()),
                "level" => spec.request.level = parse_level(value)?,
                "rating" => spec.request.level = parse_rating(value)?,
                "character" => {
                    let character = find_character(value)?;
                    (spec.character, spec.request.level) = (Some(character), character.level());
                }
                "nodes" => spec.request.nodes = Some(number()?),
                "movetime" => spec.request.movetime = Some(Duration::from_millis(number()?)),
                "threads" => spec.request.threads = usize::try_from(number()?)?,
                "clock" => spec.clock = Some(Duration::from_secs(number()?)),
                "arg" => spec.arguments.push(value.into()),
                "weights" => spec.weights = Some(value.into()),
                _ => match key.split_once('.') {
                    Some(("option", name)) => spec.options.push((name.into(), value.into())),
                    Some(("style", name)) if Style::default().weight_mut(name).is_some() => {
                        let weight = value.parse().ok().filter(|weight| STYLES.contains(weight));
                        let wanted = || format!("`{key}` needs a number from -200 to 200");
                        spec.style.push((name.into(), weight.with_context(wanted)?));
                    }
                    _ => bail!("a player has no setting `{key}`"),
                },
            }
        }
        let limited =
            spec.clock.is_some() || spec.request.nodes.is_some() || spec.request.movetime.is_some();
        match spec.kind {
            Kind::Uci(_) => ensure!(limited, "a UCI player needs `nodes`, `movetime` or `clock`"),
            Kind::Xboard(_) => ensure!(
                spec.clock.or(spec.request.movetime).is_some(),
                "an XBoard player needs `movetime` or `clock`"
            ),
            Kind::Build(_) if spec.clock.is_some() => {
                bail!("another build cannot play on a `clock`")
            }
            _ => ensure!(spec.options.is_empty(), "only a UCI player has options"),
        }
        let is_ours = matches!(spec.kind, Kind::Ai(_));
        let is_plain = spec.style.is_empty() && spec.character.is_none();
        ensure!(is_ours || is_plain, "only this build's AI has a style");
        Ok(spec)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn against_another_build_a_timed_ai_starts_afresh_too() {
        let is_restarted = |own: &str, rival: &str| {
            let [own, rival] = [own, rival].map(|text| text.parse::<Spec>().unwrap());
            matches!(own.on_terms_of(&rival).unwrap().kind, Kind::Build(_))
        };
        assert!(is_restarted("movetime=30", "build=old,movetime=30"));
        assert!(!is_restarted("nodes=30", "build=old,nodes=30"));
        assert!(!is_restarted("movetime=30,weights=new", "build=old,movetime=30"));
        assert!(!is_restarted("movetime=30", "movetime=30"));
    }
}
