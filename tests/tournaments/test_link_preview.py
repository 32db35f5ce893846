"""What a chat app shows for a tournament's link."""

import httpx

from tournaments.models import Tournament


def test_it_has_the_name_as_text_unless_that_is_hidden(site, cup_of):
    cup = cup_of(0, name='"><b>Cup')

    def page():
        return httpx.get(f"{site.url}/t/{cup.id}", trust_env=False).text

    assert '<meta property="og:title" content="&quot;&gt;&lt;b&gt;Cup">' in page()
    assert "<b>Cup" not in page()
    Tournament.objects.update(hidden=True)
    assert '<meta property="og:title" content="Tournament">' in page()
    assert "&gt;Cup" not in page()
