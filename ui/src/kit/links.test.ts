import { expect, test } from "vitest";
import { findLink, linkTo } from "./links";

test("a link is found in a message, with any address or none", () => {
  const match = { screen: "match", argument: "1a-_b" };
  expect(findLink(linkTo("match", "1a-_b"))).toEqual(match);
  expect(findLink("Your move!\n<https://example.org/chess/#/match/1a-_b> Ana")).toEqual(match);
  expect(findLink("https://example.org/#/settings/x")).toBeUndefined();
  expect(findLink("1. e4 e5 2. Qh5#")).toBeUndefined();
});
