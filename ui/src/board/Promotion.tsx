import type { Role } from "../bindings";
import { Button, Dialog } from "../kit";
import { PieceIcon } from "./Piece";

const LETTERS: [Role, string][] = [
  ["queen", "q"],
  ["rook", "r"],
  ["bishop", "b"],
  ["knight", "n"],
];

interface Props {
  army: number | null;
  facing: number;
  onChoose: (letter: string) => void;
  onCancel: () => void;
}

export function Promotion({ army, facing, onChoose, onCancel }: Props) {
  return (
    <Dialog title="Promote to" facing={facing} onClose={onCancel}>
      <div class="promotions">
        {LETTERS.map(([role, letter]) => (
          <Button key={role} data-first data-promote={letter} onClick={() => onChoose(letter)}>
            <PieceIcon role={role} army={army} />
            {role}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
