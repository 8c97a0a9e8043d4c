import { expect, test } from "vitest";
import { LESSONS, leadsToMatch, lessonDue, starsIn } from "./lessons";
import { localVoice } from "./voice";

const DATA = import.meta.glob<string>("../../../../crates/course/data/*.jsonl", {
  query: "?raw",
  import: "default",
  eager: true,
});

test("the lessons word exactly the exercises that Rust judges", () => {
  const lines = Object.values(DATA).flatMap((file) => file.trim().split("\n"));
  const worded = LESSONS.flatMap(({ tasks }) => tasks.map(({ id }) => id));
  expect(worded.toSorted()).toEqual(lines.map((line) => JSON.parse(line).id).toSorted());
  expect(new Set(LESSONS.map(({ id }) => id)).size).toBe(LESSONS.length);
});

test("the course goes on at the first lesson that is not finished", () => {
  const rook = Object.fromEntries(LESSONS[0]?.tasks.map(({ id }) => [id, 2]) ?? []);
  expect(lessonDue({ "knight-1": 3 })?.id).toBe("rook");
  expect(lessonDue(rook)?.id).toBe("bishop");
  expect(starsIn({ ...rook, unknown: 3 }, LESSONS.slice(0, 2))).toEqual({ count: 12, most: 36 });
  expect(LESSONS.find(leadsToMatch)?.id).toBe("stalemate");
});

test("only a voice on the device, in the player's language, reads aloud", () => {
  const voice = (lang: string, localService: boolean) => ({ lang, localService, default: false });
  const [remote, french] = [{ ...voice("en-GB", false), default: true }, voice("fr-FR", true)];
  const [american, british] = [voice("en-US", true), voice("en_GB", true)];
  expect(localVoice([remote, french], "en-GB")).toBeUndefined();
  expect(localVoice([remote, french, american], "en-GB")).toBe(american);
  expect(localVoice([american, british], "en-GB")).toBe(british);
  const [cantonese, mandarin] = [voice("zh-HK", true), voice("zh-CN", true)];
  expect(localVoice([cantonese, voice("zh-TW", true), mandarin], "zh-Hans")).toBe(mandarin);
  expect(localVoice([cantonese], "zh-Hans")).toBeUndefined();
  expect(localVoice([french, voice("ar-001", true)], "ar-u-nu-latn")?.lang).toBe("ar-001");
});
