import { formatPlural } from "../format.ts";

/** The results panel, the line that opens the settings, and ask mode. */
export const results = {
  heading: "Results",
  tabs: {
    verdict: "Verdict",
    evidence: "Evidence",
    record: "Track record",
    rolling: "Through the text",
    explore: "Explore",
    tables: "Tables",
    export: "Take it away",
  },
  method: (methodName: string, changedCount: number): string =>
    changedCount === 0
      ? `Method: ${methodName}`
      : `Method: ${methodName}, with ${formatPlural(changedCount, { one: "# setting", other: "# settings" })} changed`,
  resetSettings: "Use the recommended settings",
  textMenu: "About the text",
  nextStep: {
    analyzing: "Weighing the texts…",
    noWords: "The texts have no words yet that Publius can count.",
    addQuestioned: "Now add the text in question, and the verdict will appear here.",
    trackRecordHint: "Meanwhile, you can see how well Publius tells these authors apart.",
    showTrackRecord: "See the track record",
    exploreHint: "To see how the texts group, you need no authors and no questioned text.",
    showExplore: "Explore the texts",
    labelTexts: "Say who wrote the texts that have no author.",
    includeAuthor: "Every author is set aside. Add another, or open one and tick “A candidate”.",
    addKnown: "Now add some writing by each person who might have written it.",
  },
  primer: [
    {
      heading: "Habits, not subjects",
      body: "Writers differ in small things that they hardly notice: “upon” or “on”, “while” or “whilst”, where the commas fall. Publius counts these.",
    },
    {
      heading: "An answer, and its doubt",
      body: "Each candidate gets a probability, and so does someone whom you have not thought of. Where style can’t tell, Publius says so.",
    },
    {
      heading: "What to bring",
      body: "A few thousand words by each candidate, of the same kind as the doubtful text: letters for a letter, verse for verse. Any language will do.",
    },
  ],
  closedSet: "The author is certainly one of these",
  showEvidence: "Why? See the evidence",
  showMixedPassages: "See where",
  readText: "Read the text",
  secondOpinion: "A second opinion: Savoy’s measure of certainty, and his four methods",
  barsLabels: {
    candidates: "The probability that each is the author",
    someoneElse: "The probability that the author is no candidate",
  },
  moreBars: (count: number): string =>
    formatPlural(count, { one: "The next # candidate", other: "The next # candidates" }),
  moreBarsLabel: "Less likely candidates",
  table: {
    caption: "All the questioned texts. Choose one for its verdict.",
    text: "Text",
    verdict: "Verdict",
  },
  ask: {
    heading: "Who wrote this?",
    candidates: "The candidates",
    loading: "Fetching the authors’ writings…",
    noCorpus: "No authors’ writings are loaded.",
    placeholder: "Paste a text here. A few paragraphs or more work best.",
    trySample: "Or try",
    privacy: "Your text stays in this browser.",
    verdictHeading: "The verdict",
  },
};
