import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { messages } from "../i18n/index.ts";
import type { TextRecord } from "../state/study-state.ts";
import type { StudyStore } from "../state/study-store.ts";
import { type Markup, type Pager, renderLinkButton } from "../ui/controls.ts";

/** The authors that were inferred from file or directory names, with a one-click correction for each. */
export function renderInferredAuthors(store: StudyStore, pager: Pager): Markup {
  const texts = [...store.groups.authors.values()].flatMap((group) =>
    group.filter(({ isAuthorInferred }) => isAuthorInferred),
  );
  if (texts.length === 0) return nothing;
  const { session } = store;
  const { history } = messages;
  const { inferred } = messages.texts;
  const textsByAuthor = [...Map.groupBy(texts, ({ author }) => author ?? "")];
  // `Austen/Emma/1.txt` alone is read as by Emma, because its top directory could be the corpus's.
  const areDirectories = texts.every(({ id, author }) => id.includes(`${author}/`));
  const topDirectories = new Set(texts.map(({ topDirectory }) => topDirectory));
  const [parent] = topDirectories.size === 1 ? topDirectories : [];
  const confirm = (): void =>
    session.edit({
      description: history.confirmedAuthors,
      update: texts.map(({ id }) => ({ id, isAuthorInferred: undefined })),
    });
  const convertToWorks = (): void =>
    session.edit({
      description: history.relabeledTexts(texts.length),
      update: texts.map(({ id, author }) => ({ id, author: parent, work: author })),
    });
  const renderAuthor = ([author, authorTexts]: [string, TextRecord[]]): Markup => {
    const reject = (): void =>
      session.edit({
        description: history.rejectedAuthor(author),
        update: authorTexts.map(({ id }) => ({ id, author: undefined })),
      });
    return html`<li><bdi>${author}</bdi> <button type="button" class="link" aria-label=${inferred.rejectLabel(author)} @click=${reject}>${inferred.reject}</button></li>`;
  };
  return html`<div class="notice" id="inferred-authors">
    <p>${inferred.question(textsByAuthor.length)}</p>
    <ul>${repeat(pager.slice(textsByAuthor), ([author]) => author, renderAuthor)}</ul>
    ${pager.renderMoreButton(textsByAuthor.length)}
    <div class="row">
      ${renderLinkButton(inferred.confirm(textsByAuthor.length), confirm)}
      ${areDirectories ? renderLinkButton(inferred.asWorks(textsByAuthor.length, parent), convertToWorks) : nothing}
    </div>
  </div>`;
}
