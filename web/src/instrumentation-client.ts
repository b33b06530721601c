export { noteNavigation as onRouterTransitionStart } from "./shell/history-guard.ts";
