"""What axe finds wrong with a page, and whatever on it scrolls sideways."""

from pathlib import Path

from playwright.sync_api import Page

AXE = Path(__file__).parents[3] / "web" / "node_modules" / "axe-core" / "axe.min.js"
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

FINDINGS = """async (values) => {
  const { violations } = await axe.run({ runOnly: { type: "tag", values }, resultTypes: ["violations"] });
  const tooWide = [...document.querySelectorAll("html, main, .story, aside, .dialog-body")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1);
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ...tooWide.map((box) => `scrolls sideways: ${box.tagName} ${box.className}`),
  ];
}"""


def findings(page: Page) -> list[str]:
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(FINDINGS, STANDARDS)
