import { requests } from "../../backend/platform";
import { useAnswer } from "../../kit";
import { openingOf } from "./names";

/** The openings of the saved matches on one page, by their ids. Only Classic's need be asked for. */
export function useMatchOpenings(ids: number[]) {
  const ask = async () => ({ ids, paths: await requests.openingPaths(ids) });
  const { value } = useAnswer(ask, ids);
  return new Map(value?.ids.map((id, index) => [id, openingOf(value.paths[index] ?? [])]));
}
