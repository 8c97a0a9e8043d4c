import { expect, test } from "vitest";
import { readAddress } from "./address";

test.each([
  [" 192.168.1.5 ", "http://192.168.1.5:6464/", undefined],
  ["Study.local:80", "http://study.local/", undefined],
  ["[::1]", "http://[::1]:6464/", undefined],
  ["study:9/#/at/abc234", "http://study:9/", "abc234"],
  ["https://example.org/chess", "https://example.org/chess/", undefined],
  ["https://example.org/chess/index.html#/at/x2", "https://example.org/chess/", "x2"],
])("%s is read", (typed, url, table) => expect(readAddress(typed)).toEqual({ url, table }));

test.each(["", "two words", "file:///notes", "study:99999"])("%j is refused", (typed) =>
  expect(() => readAddress(typed)).toThrow("not a room’s address"),
);

test.each([
  ["chess.example.org", "https://chess.example.org/"],
  ["example.org:8443/chess", "https://example.org:8443/chess/"],
  ["192.168.1.5", "http://192.168.1.5:6464/"],
  ["study.local", "http://study.local:6464/"],
])("where public names are secure, %s is %s", (typed, url) =>
  expect(readAddress(typed, "https").url).toBe(url),
);
