//! What the readers of positions share: numbered fields, counts, and lists of cells.

use sixfold_board::{Board, Cell};

use crate::error::{FieldFault, PositionError, excerpt};

/// The fields of one text, which label their own errors.
pub(crate) struct Fields<'a> {
    pub texts: &'a [&'a str],
    pub names: &'static [&'static str],
}

impl Fields<'_> {
    /// Reads the field at `index`, if the text has that many.
    pub fn read(
        &self,
        index: usize,
        read: impl FnOnce(&str) -> Result<(), FieldFault>,
    ) -> Result<(), PositionError> {
        let label = |fault: FieldFault| PositionError::Field {
            number: index + 1,
            name: self.names[index],
            problem: fault.to_string(),
            fault,
        };
        self.texts.get(index).map_or(Ok(()), |text| read(text).map_err(label))
    }
}

pub(crate) fn count(text: &str) -> Result<u32, FieldFault> {
    let digits = text.bytes().all(|byte| byte.is_ascii_digit());
    let number = text.parse().ok().filter(|_| digits);
    number.ok_or_else(|| FieldFault::Number(excerpt(text)))
}

pub(crate) fn parse_list<T>(
    text: &str,
    item: impl Fn(&str) -> Result<T, FieldFault>,
) -> Result<Vec<T>, FieldFault> {
    if text == "-" { Ok(Vec::new()) } else { text.split(',').map(item).collect() }
}

pub(crate) fn parse_cell(board: &Board, name: &str) -> Result<Cell, FieldFault> {
    board
        .cell(name)
        .ok_or_else(|| FieldFault::NoSuchCell { board: board.spec().into(), cell: excerpt(name) })
}

pub(crate) fn parse_cells(board: &Board, text: &str) -> Result<Vec<Cell>, FieldFault> {
    parse_list(text, |name| parse_cell(board, name))
}
