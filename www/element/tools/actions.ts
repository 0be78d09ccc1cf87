// The buttons that most readers never press. Downloaded when one is.

import strings from "../../strings/actions.json";
import { save } from "../files/assets.js";
import type { Session } from "../session.js";
import { addStrings } from "../words.js";
import { toggleFullScreen } from "./full-screen.js";
import { openMenu } from "./menu.js";
import { openShare } from "./share.js";
import { fileName, Recording, savePng } from "./snapshot.js";
import type { Action, Tools } from "./tools.js";

addStrings(strings);

export const actions: Record<Action, (session: Session, tools: Tools) => unknown> = {
  menu: (session, tools) => openMenu(session.lab, tools),
  fullscreen: (_, { host }) => toggleFullScreen(host.box),
  png(session, { host }) {
    session.paintInFull();
    return savePng(host.canvas, session.view, fileName(session.lab));
  },
  record(session, tools) {
    if (tools.recording) tools.stopRecording();
    else tools.recording = new Recording(session.view, fileName(session.lab));
  },
  share(session, { host }) {
    session.paintInFull();
    openShare(session, host);
  },
  "save-prepared": (session) => save(session, "prepared"),
  "save-obj": (session) => save(session, "obj"),
};
