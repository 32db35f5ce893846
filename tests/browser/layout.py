"""Whether the board fits the screen."""

from tests.browser.person import LAPTOP, PHONE, SHORT_LAPTOP

MISFITS = """() => {
  const page = document.documentElement;
  const parts = '.topbar .button, .slot, .side, .circle, .stage, .turn, .story, .guide,'
    + '.actions .button, .result, .result .button, .absence, .table .chat, .plate > *,'
    + '.skill, .energy, .lesson, .hint';
  const misfits = [...document.querySelectorAll(parts)].filter(part => {
    const box = part.getBoundingClientRect();
    const clipped = part.matches('.story, .result, .guide')
      && part.scrollHeight > part.clientHeight + 2;
    return clipped || box.top < 0 || box.left < 0
      || box.right > innerWidth || box.bottom > innerHeight;
  }).map(part => part.getAttribute('class'));
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) misfits.push('page');
  return misfits;
}"""


def assert_board_fits(someone):
    own_size = someone.page.viewport_size
    for size in (PHONE, LAPTOP, SHORT_LAPTOP):
        someone.page.set_viewport_size(size)
        assert someone.page.evaluate(MISFITS) == [], size
        assert someone.slot("near", 0).bounding_box()["width"] >= 48, size
    someone.page.set_viewport_size(own_size)
