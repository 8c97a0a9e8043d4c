import { Component, type ComponentChildren, type ComponentClass } from "preact";

/** A component without hooks that is drawn again only when one of its props changes. */
export function memo<P extends object>(draw: (props: P) => ComponentChildren): ComponentClass<P> {
  return class extends Component<P> {
    shouldComponentUpdate(next: P) {
      const now: P = this.props;
      return (Object.keys({ ...now, ...next }) as (keyof P)[]).some(
        (key) => now[key] !== next[key],
      );
    }

    render() {
      return draw(this.props);
    }
  };
}
