// The notices that concern particular texts, with their lines and remedies.
import { nothing } from "lit";
import { messages } from "../i18n/index.ts";
import { getNoticeLines } from "../protocol/notices.ts";
import type { Notice } from "../protocol/types.ts";
import type { AppContext } from "../state/app-context.ts";
import { createLineRemovalEdit } from "../state/edits.ts";
import type { TextRecord } from "../state/study-state.ts";
import type { StudyStore } from "../state/study-store.ts";
import { type Markup, renderLinkButton, renderNotices } from "../ui/controls.ts";

/** An `author-named` notice has one line for each id. This keeps those of the texts in `ids`. */
function narrowNotice(notice: Notice, ids: Set<string>): Notice {
  const lines = getNoticeLines(notice);
  if (notice.code !== "author-named" || lines.length !== notice.ids.length) return notice;
  return {
    ...notice,
    ids: notice.ids.filter((id) => ids.has(id)),
    parameters: { ...notice.parameters, lines: lines.filter((_, index) => ids.has(notice.ids[index])) },
  };
}

/** The engine's and the reader's notices about any of `texts`. */
export function getTextNotices(store: StudyStore, texts: TextRecord[]): Notice[] {
  const ids = new Set(store.notices.length > 0 ? texts.map(({ id }) => id) : []);
  return [
    ...texts
      .filter(({ notices }) => notices)
      .flatMap(({ id, notices = [] }) => notices.map((notice) => ({ ...notice, ids: [id] }))),
    ...store.notices
      .filter((notice) => notice.ids.some((id) => ids.has(id)))
      .map((notice) => narrowNotice(notice, ids)),
  ];
}

function renderRemedy({ store, openText }: AppContext, notice: Notice): Markup {
  const { remedy } = messages.texts;
  const lines = getNoticeLines(notice);
  if (notice.code === "encoding-guessed")
    return renderLinkButton(remedy.chooseEncoding, () => openText(notice.ids[0]));
  if (notice.code !== "author-named" || lines.length === 0) return nothing;
  const removeLines = (): void => store.session.edit(createLineRemovalEdit(store.state, notice.ids, lines));
  return renderLinkButton(remedy.removeLines(lines.length), removeLines);
}

/** `hasRemedy` selects the notices that the user may act on here. */
export function renderTextNotices(
  context: AppContext,
  notices: Notice[],
  maxExpanded?: number,
  hasRemedy: (notice: Notice) => boolean = () => true,
): Markup {
  return renderNotices(notices, maxExpanded, (notice) =>
    hasRemedy(notice) ? renderRemedy(context, notice) : nothing,
  );
}
