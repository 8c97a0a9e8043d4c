import { Fragment } from "preact";
import type { NodeView } from "../../bindings";
import { t } from "../../language";
import { InlineMove } from "./Line";
import { keyOf, type Path } from "./tree";

/** What makes a button lead to its node. The list hears the clicks of them all. */
export const leadsTo = (path: Path, present: string) =>
  ({
    type: "button",
    tabIndex: -1,
    "data-path": keyOf(path),
    "aria-current": keyOf(path) === present,
  }) as const;

/** `besides` is the review's sign, which the annotator's need not repeat. */
export function Signs({ node: { glyphs, drawn }, besides }: { node: NodeView; besides?: string }) {
  return (
    <>
      {glyphs && glyphs !== besides && <span class="glyphs">{glyphs}</span>}
      {drawn && <span class="has-shapes" role="img" aria-label={t("Has arrows or circles")} />}
    </>
  );
}

interface Props {
  line: NodeView[];
  /** The path of the node that it goes on from, and its own number there. */
  prefix: Path;
  /** The key of the present node. */
  present: string;
  armies: number;
}

/** A variation as running text, with its own variations set off below the moves that they replace. */
export function Variation({ line, prefix, present, armies }: Props) {
  return (
    <div class="variation">
      {line.map((node, place) => {
        const [move, before] = [node.played, line[place - 1]];
        const flows = !before?.comment && !line[place - 2]?.branches.length;
        return (
          <Fragment key={place}>
            {node.lead && <span class="remark">{node.lead} </span>}
            <button {...leadsTo([...prefix, place], present)}>
              {move && (
                <InlineMove {...{ move, armies }} after={flows ? before?.played : undefined} />
              )}
              <Signs node={node} />
            </button>{" "}
            {node.comment && <span class="remark">{node.comment} </span>}
            {before?.branches.map((line, branch) => (
              <Variation
                key={branch}
                {...{ line, present, armies }}
                prefix={[...prefix, place - 1, branch]}
              />
            ))}
          </Fragment>
        );
      })}
    </div>
  );
}
