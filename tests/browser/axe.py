"""What axe finds on a page, in both themes."""

from axe_playwright_python.base import AXE_SCRIPT

# axe passes no verdict on text over a gradient, so these get their gradient's least favourable end.
FLAT = """
  body { background: var(--page) !important }
  .panel, .button:not(.primary, .danger, .quiet) { background: var(--panel-top) !important }
  .button.primary { background: var(--gilt-deep) !important }
"""
RUN = """async (flat) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(flat);
  document.adoptedStyleSheets = [sheet];
  const faults = [];
  const grave = axe._audit.rules
    .filter(rule => rule.enabled && ['serious', 'critical'].includes(rule.impact))
    .filter(rule => !rule.tags.includes('experimental') && !rule.tags.includes('deprecated'))
    .map(rule => rule.id);
  const ofColour = ['color-contrast', 'link-in-text-block'];
  for (const [theme, runOnly] of [['light', grave], ['dark', ofColour]]) {
    document.documentElement.dataset.theme = theme;
    const {violations} = await axe.run({runOnly, resultTypes: ['violations'], preload: false});
    for (const {id, nodes} of violations) {
      for (const {target, failureSummary} of nodes) {
        faults.push(`${location.pathname} ${theme} ${id} ${target}: ${failureSummary}`);
      }
    }
  }
  return faults;
}"""


def grave_faults(page):
    """The themes differ only in colour, so the second is checked for that alone."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(RUN, FLAT)
