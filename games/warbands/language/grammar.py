"""The grammar of a card's text. lexer.py finds its terminals, and builder.py builds its rules."""

import re

GRAMMAR = """
start: sentence? ("." sentence?)*

?sentence: keywords
    | "your" kind "have" gifts                                  -> aura
    | trigger effects                                           -> ability
    | "then"? effects                                           -> untriggered

?trigger: ("on" "play" | "battlecry" | "summon") ":"            -> on_play
    | ("on" "death" | "deathrattle") ":"                        -> on_death
    | ("on" "attack" ":" | _as _this "attacks" _stop)           -> on_attack
    | _when "damaged" _stop                                     -> when_damaged
    | (_as | "after") _this "takes" "damage" _stop              -> when_damaged
    | ("turn" "start" ":" | "at" "the" "start" _of_turn)        -> turn_start
    | ("turn" "end" ":" | "at" "the" "end" _of_turn)            -> turn_end
    | _when "you" _play ("a" | "another") "card" _stop          -> you_play_card
    | _when "you" _play ("a" | "another") "spell" _stop         -> you_play_spell
    | _when "you" _play one _stop                               -> you_play_creature
    | _when "you" "summon" one _stop                            -> you_summon
    | _when one "dies" _stop                                    -> dies
    | _when one "takes" "damage" _stop                          -> takes_damage
    | _when one "is" "healed" _stop                             -> is_healed
    | _when one "is" "summoned" _stop                           -> is_summoned
_when: _as | "after"
_as: "when" | "whenever"  // "On attack" comes before the fight, so "after" would mislead
_play: "play" | "cast"
_stop: ":" | ","
_of_turn: "of" "your" "turn" _stop

effects: effect (_join effect)*
_join: "," | ","? "and" "then"? | ","? "then"

?effect: "deal" NUMBER "damage" ["to" target]                   -> damage
    | "restore" NUMBER "life" ["to" target]                     -> heal
    | "you" "gain" NUMBER "life"                                -> you_gain
    | "you" "lose" NUMBER "life"                                -> you_lose
    | "give" target gifts [this_turn]                           -> give
    | "gain" gifts [this_turn]                                  -> gain
    | "destroy" target                                          -> destroy
    | ("silence" | "remove" "all" "abilities" "from") target    -> silence
    | "freeze" target                                           -> freeze
    | "return" target "to" ("its" | "their") "owner's" "hand"   -> return_to_hand
    | "take" "control" "of" target                              -> take_control
    | "draw" count "card"                                       -> draw
    | "your" "opponent" "draws" count "card"                    -> opponent_draws
    | "each" "player" "draws" count "card"                      -> each_draws
    | "gain" count "energy" ("this" "turn")?                    -> gain_energy
    | "summon" [count] (CARD_NAME | token)                      -> summon
token: NUMBER "/" NUMBER TOKEN_NAME ["with" keywords]
count: NUMBER | "a"
this_turn: "this" "turn"

keywords: KEYWORD (_ALSO KEYWORD)*
gifts: gift (_ALSO gift)*
?gift: KEYWORD                                                  -> keyword_gift
    | change "/" change                                         -> both_gift
    | change "attack"                                           -> attack_gift
    | change "life"                                             -> life_gift
?change: "+" NUMBER                                             -> plus
    | "-" NUMBER                                                -> minus

?target: _this                                                  -> this
    | ("it" | "them")                                           -> it
    | "your" "hero"                                             -> own_hero
    | ("the" "enemy" "hero" | "your" "opponent")                -> enemy_hero
    | one                                                       -> chosen
    | "a" "random" kind                                         -> random
    | "another" "random" kind                                   -> another_random
    | "all" kind                                                -> every
    | "your" kind                                               -> yours
_this: "this" "creature"?
?one: "a" kind
    | "another" kind                                            -> another

kind: (quality+ noun? | noun) having?
!noun: "creature" | "character"
!quality: "other" | "friendly" | "enemy" | "damaged" | "undamaged"
    | TAG                                                       -> tag
    | "non" "-"? TAG                                            -> without_tag
?having: "with" NUMBER "or" "less" "attack"                     -> most_attack
    | "with" NUMBER "or" "more" "attack"                        -> least_attack
    | "with" KEYWORD                                            -> keyword

// _ALSO is an "and" or a comma before a keyword or a sign. With it, one word of lookahead will do.
%declare NUMBER KEYWORD TAG CARD_NAME TOKEN_NAME _ALSO
"""

LITERALS = frozenset(re.findall(r'"([^"]+)"', GRAMMAR))
