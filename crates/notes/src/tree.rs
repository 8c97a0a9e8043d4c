//! The tree, and the changes that keep it in shape.

use sixfold_rules::{Move, PlayError, Position};

use crate::Notes;

/// A step of the main line, then for each fork the number of a branch and a place in that branch:
/// `[12, 0, 2]` is the third move of the first variation that goes on from step 12.
pub type Path = Vec<u32>;

/// Never empty.
pub type Line = Vec<Node>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Start,
    /// None for a null move.
    Move(Option<Move>),
    /// A resignation or the like, which only the main line has.
    Other,
}

impl Play {
    /// Plays it, if it is a move.
    pub fn make(&self, position: &mut Position) -> Result<(), PlayError> {
        match self {
            Self::Move(Some(played)) => position.play(*played),
            Self::Move(None) => position.pass(),
            Self::Start | Self::Other => Err(PlayError::IllegalMove),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub play: Play,
    pub notes: Notes,
    /// The ways on from here, besides the rest of its own line. No two begin alike.
    pub branches: Vec<Line>,
}

impl From<Play> for Node {
    fn from(play: Play) -> Self {
        Self { play, notes: Notes::default(), branches: Vec::new() }
    }
}

impl Node {
    /// Whether nothing is said of it, and nothing branches off.
    pub fn is_bare(&self) -> bool {
        self.notes.is_empty() && self.branches.is_empty()
    }
}

/// The main line may stop short of the match's end, where nothing is said of the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub(crate) main: Line,
    /// Whether the main line may change: it is an analysis, and no match that was played.
    pub(crate) is_open: bool,
}

impl Default for Tree {
    fn default() -> Self {
        Self { main: vec![Play::Start.into()], is_open: false }
    }
}

/// The path of the node that many places on in the same line.
fn along(path: &[u32], places: i32) -> Path {
    let mut moved = path.to_vec();
    if let Some(last) = moved.last_mut() {
        *last = last.saturating_add_signed(places);
    }
    moved
}

/// Makes a branch the rest of a line.
fn append(line: &mut Line, mut branch: Line) {
    branch[0].notes.lose_lead();
    line.append(&mut branch);
}

fn nesting(line: &[Node]) -> usize {
    let branches = line.iter().flat_map(|node| &node.branches);
    branches.map(|branch| 1 + nesting(branch)).max().unwrap_or(0)
}

fn bytes(line: &[Node]) -> usize {
    let beyond = |Node { notes, branches, .. }: &Node| {
        let texts = notes.lead.iter().chain(&notes.comments).map(String::len);
        notes.signs.len() + texts.chain(branches.iter().map(|it| bytes(it))).sum::<usize>()
    };
    size_of_val(line) + line.iter().map(beyond).sum::<usize>()
}

impl Tree {
    /// The start, then a node for each step of the match.
    pub fn main_line(&self) -> &[Node] {
        &self.main
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Lets the main line change.
    pub fn open(&mut self) {
        self.is_open = true;
    }

    /// Whether it has no note and no variation.
    pub fn is_bare(&self) -> bool {
        self.main.iter().all(Node::is_bare)
    }

    /// How deep variations lie within variations.
    pub fn nesting(&self) -> usize {
        nesting(&self.main)
    }

    /// Roughly the memory that it takes, which is more than the tokens that PGN makes of it.
    pub fn bytes(&self) -> usize {
        bytes(&self.main)
    }

    /// Without the end of the main line of which nothing is said.
    pub fn trimmed(mut self) -> Self {
        self.main.truncate(1 + self.main.iter().rposition(|node| !node.is_bare()).unwrap_or(0));
        Self { is_open: false, ..self }
    }

    /// The nodes from the path's step of the main line to its end, both included.
    pub fn trail(&self, path: &[u32]) -> Option<Vec<&Node>> {
        let (&step, forks) = path.split_first()?;
        let mut trail = vec![self.main.get(step as usize)?];
        for fork in forks.chunks(2) {
            let &[branch, place] = fork else { return None };
            trail.extend(trail.last()?.branches.get(branch as usize)?.get(..=place as usize)?);
        }
        Some(trail)
    }

    /// The line that holds a node, and the node's place in it.
    fn line_mut(&mut self, path: &[u32]) -> Option<(&mut Line, usize)> {
        let (&step, forks) = path.split_first()?;
        let (mut line, mut at) = (&mut self.main, step as usize);
        for fork in forks.chunks(2) {
            let &[branch, place] = fork else { return None };
            (line, at) = (line.get_mut(at)?.branches.get_mut(branch as usize)?, place as usize);
        }
        (at < line.len()).then_some((line, at))
    }

    pub fn node_mut(&mut self, path: &[u32]) -> Option<&mut Node> {
        self.line_mut(path).map(|(line, at)| &mut line[at])
    }

    fn may_change(&self, path: &[u32]) -> bool {
        self.is_open || path.len() > 1
    }

    /// Finds or adds the way on from a node. The caller has checked that it can be played.
    pub fn grow(&mut self, from: &[u32], play: Play) -> Option<Path> {
        let may_lengthen = self.may_change(from);
        let (line, at) = self.line_mut(from)?;
        if line.get(at + 1).is_some_and(|next| next.play == play) {
            return Some(along(from, 1));
        }
        let known = line[at].branches.iter().position(|branch| branch[0].play == play);
        let branch = match (known, &play) {
            (Some(branch), _) => branch,
            (None, Play::Start | Play::Other) => return None,
            (None, _) if may_lengthen && at + 1 == line.len() => {
                line.push(play.into());
                return Some(along(from, 1));
            }
            (None, _) => {
                line[at].branches.push(vec![play.into()]);
                line[at].branches.len() - 1
            }
        };
        Some([from, &[branch as u32, 0]].concat())
    }

    /// Adds a line that goes on from a node. Moves that are there already only gain its notes, and
    /// the notes on a resignation or the like that has no place here go to the move before it.
    pub fn graft(&mut self, mut path: Path, line: Line) {
        let mut forks = Vec::new();
        for Node { play, mut notes, branches } in line {
            let next = self.grow(&path, play).unwrap_or_else(|| path.clone());
            if next.len() == path.len() {
                notes.lose_lead();
            }
            path = next;
            if let Some(node) = self.node_mut(&path) {
                node.notes.join(notes);
            }
            forks.extend(branches.into_iter().map(|branch| (path.clone(), branch)));
        }
        for (fork, branch) in forks {
            self.graft(fork, branch);
        }
    }

    /// Deletes a move and all that follows it, and gives the node before it.
    pub fn delete(&mut self, path: &[u32]) -> Option<Path> {
        let may_change = self.may_change(path);
        let (line, at) = self.line_mut(path).filter(|_| may_change)?;
        if at == 0 {
            let [fork @ .., branch, _] = path else { return None };
            self.node_mut(fork)?.branches.remove(*branch as usize);
            return Some(fork.into());
        }
        line.truncate(at);
        if !line[at - 1].branches.is_empty() {
            let heir = line[at - 1].branches.remove(0);
            append(line, heir);
        }
        Some(along(path, -1))
    }

    /// Swaps a node's variation with the line that it branches off, and gives the node's new path.
    /// The moves of a match stay, so beside those it only becomes the first variation.
    pub fn promote(&mut self, path: &[u32]) -> Option<Path> {
        self.line_mut(path)?;
        let [fork @ .., branch, place] = path else { return None };
        let may_swap = self.may_change(fork);
        let (line, at) = self.line_mut(fork)?;
        let promoted = line[at].branches.remove(*branch as usize);
        if !may_swap {
            line[at].branches.insert(0, promoted);
            return Some([fork, &[0, *place]].concat());
        }
        let demoted = line.split_off(at + 1);
        line[at].branches.splice(..0, (!demoted.is_empty()).then_some(demoted));
        append(line, promoted);
        Some(along(fork, 1 + *place as i32))
    }
}
