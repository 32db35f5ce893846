"""Whether the board fits the screen."""

from tests.browser.person import LAPTOP, PHONE, SHORT_LAPTOP

SMALL_PHONES = ({"width": 360, "height": 560}, {"width": 320, "height": 568})

MISFITS = """() => {
  const page = document.documentElement;
  const parts = '.topbar .button, .slot, .side, .circle, .stage, .turn, .story, .guide,'
    + '.actions .button, .result, .result .button, .absence, .table .chat, .plate > *,'
    + '.skill, .energy, .lesson, .hint, .turn-count, .slot .card-name';
  const misfits = [...document.querySelectorAll(parts)].filter(part => {
    const box = part.getBoundingClientRect();
    const clipped = part.matches('.story, .result, .guide')
      ? part.scrollHeight > part.clientHeight + 2
      : part.matches('.turn-count, .card-name, .skill') && part.scrollWidth > part.clientWidth + 1;
    const underHand = part.matches('.guide')
      && box.bottom > document.querySelector('.cards.hand').getBoundingClientRect().top + 1;
    return clipped || underHand || box.top < 0 || box.left < 0
      || box.right > innerWidth || box.bottom > innerHeight;
  }).map(part => part.getAttribute('class'));
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) misfits.push('page');
  return misfits;
}"""
# A card in flight is aimed for the size that the screen had before.
END_MOTION = """() => document.getAnimations()
  .filter(motion => Number.isFinite(motion.effect.getComputedTiming().endTime))
  .forEach(motion => motion.finish())"""


def assert_board_fits(someone, sizes=(PHONE, LAPTOP, SHORT_LAPTOP)):
    own_size = someone.page.viewport_size
    someone.page.evaluate(END_MOTION)
    for size in sizes:
        someone.page.set_viewport_size(size)
        misfits = someone.page.evaluate(MISFITS)
        assert misfits == [], (size, misfits)
        assert someone.slot("near", 0).bounding_box()["width"] >= min(48, size["width"] / 7), size
    someone.page.set_viewport_size(own_size)
