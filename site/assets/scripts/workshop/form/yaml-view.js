/** A draft as YAML. The compiler writes and reads it, and until that has arrived it is only shown. */

import { toYaml } from "../../platform/yaml.js";
import { actions, button, fields, note } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { faultLines } from "../controls/controls.js";

/**
 * @param {import("../checker.js").Checker} checker
 * @param {import("./open-draft.js").OpenDraft} draft
 * @param {() => void} draw
 */
export function yamlView(checker, draft, draw) {
  /** The text, and the fields that it stands for. */
  let shown = { text: "", of: "" };
  /** @type {import("./verdict.js").Fault[]} */
  let faults = [];
  let [timer, writing] = [0, ""];
  const savedFields = () => JSON.stringify(draft.edit.after);

  /** The compiler tells by the kind which fields there are. @param {string} yaml */
  const withKind = (yaml) =>
    draft.kind.game && !/\bkind["']? *:/.test(yaml) ? `${yaml}\nkind: ${draft.kind.name}` : yaml;

  /** Puts what has been typed into the draft's fields, if it can be read. */
  async function read() {
    const { yaml } = draft.now;
    if (yaml === undefined || !checker.isReady) return;
    const result = await (await checker.project()).fromYaml(withKind(yaml));
    if (draft.now.yaml !== yaml) return;
    faults = (result.faults ?? []).map((it) => ({
      ...it,
      message: `${it.line ? `Line ${it.line}: ` : ""}${it.message}`,
    }));
    if (result.fields) {
      const { kind } = draft.now.fields;
      const typed = { ...result.fields, ...(kind && { kind }) };
      shown = { text: yaml, of: "typed" };
      draft.change({ fields: typed, yaml: undefined });
      shown.of = savedFields();
    }
    draw();
  }

  async function write() {
    const of = savedFields();
    if ([shown.of, writing].includes(of) || shown.of === "typed") return;
    writing = of;
    shown = { text: await (await checker.project()).asYaml(JSON.parse(of)), of };
    writing = "";
    draw();
  }

  /** @param {{currentTarget: HTMLTextAreaElement}} event */
  function oninput({ currentTarget }) {
    draft.change({ yaml: currentTarget.value });
    clearTimeout(timer);
    timer = setTimeout(read, 500);
  }

  checker.project().then(read);
  return {
    /** Whether the fields have all that has been typed here. */
    async isRead() {
      await read();
      return draft.now.yaml === undefined;
    },
    draw() {
      const { yaml } = draft.now;
      if (yaml === undefined && checker.isReady) write();
      const isCurrent = yaml !== undefined || ["typed", savedFields()].includes(shown.of);
      const text = yaml ?? (isCurrent ? shown.text : toYaml(draft.edit.after ?? {}));
      const box = el("textarea", {
        ...{ class: "qmr-yaml", "aria-label": "YAML", "data-value": text, oninput },
        ...{ rows: text.split("\n").length + 3, readonly: !isCurrent },
        ...{ spellcheck: "false", autocapitalize: "none", autocorrect: "off" },
      });
      box.value = text;
      const isUnread = yaml !== undefined && (faults.length > 0 || !checker.isReady);
      return [
        fields(el("div", { class: "qmr-field" }, box)),
        !checker.isReady && note("The compiler reads YAML. Until it has arrived, use the form."),
        ...(isUnread ? faultLines(faults) : []),
        isUnread &&
          actions(button("Undo what cannot be read", () => draft.change({ yaml: undefined }))),
      ];
    },
  };
}
