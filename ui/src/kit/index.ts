import "./theme.css";
import "./kit.css";

export { armyName, Emblem } from "./armies";
export { Button, Icon } from "./Button";
export { Confetti } from "./Confetti";
export { copyText } from "./clipboard";
export { Dialog } from "./Dialog";
export { faultWords } from "./faults";
export { Choice, ChoiceField, Field, type Options, Select, Switch } from "./fields";
export { Page } from "./Page";
export {
  back,
  cameFrom,
  go,
  goHome,
  leaveFor,
  type Route,
  replace,
  route,
  unescaped,
} from "./router";
export { Screens, type ScreenTable } from "./Screens";
export { ShareLink } from "./ShareLink";
export { messageOf, report, Toasts, toast } from "./toasts";
export { useAnswer } from "./useAnswer";
