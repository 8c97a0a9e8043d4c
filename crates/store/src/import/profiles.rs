//! Takes in the profiles of another library's backup.

use sixfold_pgn::{FileProblem, MOST_PROFILE_LINES, ProfileLine, Remark, Topic};

use super::{Import, Remarks};
use crate::{Store, error::Result};

fn warning(line: u64, problem: FileProblem) -> Remark {
    let (players, topic) = (Vec::new(), Topic::Content);
    Remark { member: None, game: 0, line, problem: problem.into(), players, kept: None, topic }
}

impl Store {
    pub(super) fn admit_profiles(
        &mut self,
        import: &mut Import,
        lines: Vec<ProfileLine>,
    ) -> Result<Remarks> {
        let admissions = self.admit_profile_texts(lines.iter().map(|it| it.text.as_str()))?;
        let mut remarks = Remarks::default();
        for (ProfileLine { line, .. }, admission) in lines.iter().zip(admissions) {
            import.profiles += u32::from(admission.changed);
            remarks.warnings.extend(admission.doubts.into_iter().map(|it| warning(*line, it)));
        }
        remarks.warnings.extend(lines.get(MOST_PROFILE_LINES - 1).map(|last| {
            warning(last.line, FileProblem::TooManyProfiles { most: MOST_PROFILE_LINES as u32 })
        }));
        Ok(remarks)
    }
}
