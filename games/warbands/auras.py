"""What creatures have for as long as another is on their field."""

from games.warbands.state import NO_KEYWORDS, Player


def refresh(player: Player) -> None:
    """Call it whenever a creature of this field comes, goes or is silenced."""
    for creature in player.field:
        creature.aura_attack, creature.aura_keywords = 0, NO_KEYWORDS
    for source in player.field:
        for aura in () if source.silenced else source.card.text.auras:
            for creature in player.field:
                if aura.other and creature is source:
                    continue
                if aura.tag is None or aura.tag in creature.card.tags:
                    creature.aura_attack += aura.attack
                    creature.aura_keywords = creature.aura_keywords.union(aura.keywords)
