import { Component, type ComponentChildren, type ComponentClass } from "preact";

/** A component without hooks that is drawn again only when one of its props changes. */
export function memo<P extends object>(draw: (props: P) => ComponentChildren): ComponentClass<P> {
  return class extends Component<P> {
    shouldComponentUpdate(next: P) {
      const now: P = this.props;
      for (const key in next) if (now[key] !== next[key]) return true;
      for (const key in now) if (!(key in next)) return true;
      return false;
    }

    render() {
      return draw(this.props);
    }
  };
}
