import type { TableView } from "../../../ui/src/bindings";

/** The service behind a page, whether in the app or in the web app. */
export abstract class Core {
  /** Makes a request as the page would, by its snake_case name. */
  abstract invoke<T>(name: string, args?: object): Promise<T>;

  /** Gives a text a file's number. */
  abstract hold(text: string): Promise<number>;

  /** Evaluates an expression in the page, which has `invoke(name, args)` and `onNews(hear)`. */
  abstract run<T>(expression: string): Promise<T>;

  /** Answers the first question, with the answer that leaves Setup as it is. */
  introduce() {
    return this.invoke("introduce_player", { id: null, experience: "playsOften" });
  }

  async recordViews() {
    await this.run("(window.views = []) && onNews(({ view }) => views.push(view))");
  }

  /** Those that the page was sent since `recordViews`. */
  views = async (): Promise<TableView[]> => JSON.parse(await this.run("JSON.stringify(views)"));
}
