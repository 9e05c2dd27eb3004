"""Tracks what a character already has as each choice of a level comes up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from typing import cast, get_args

from lanthorn.rules.dnd5e.characters.options import Choice, Option
from lanthorn.rules.dnd5e.content.features import background_of, feat_of
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, Pick
from lanthorn.rules.dnd5e.vocabulary.traits import Grants
from lanthorn.rules.srd import SRD

SCORE_CAP = 20

_LEARNED_AS: dict[Pick, Pick] = {"arcanum": "spell"}


class LevelProgress:
    """A build part-way through its last level. Offering a choice records its picks, for the next one to see."""

    def __init__(self, build: CharacterBuild) -> None:
        self.build, self.level, self.homebrew = build, build.level, build.homebrew
        self.character_class, self.race = SRD.classes[build.class_id], SRD.races[build.race_id]
        self.background = background_of(build.background_id, build.homebrew) if build.background_id else None
        self.earlier = replace(build, levels=build.levels[:-1])
        self.held: dict[str, list[str]] = defaultdict(list)
        for kind in get_args(Pick):
            self.held[_LEARNED_AS.get(kind, kind)] += self.earlier.picked(kind)
        self._take_in(Grants(skills=tuple(self.race.skills), languages=self.race.languages))
        self._take_in(Grants(tools=self.character_class.tools))
        if self.background:
            self._take_in(Grants(skills=self.background.skills, tools=self.background.tools))
        for grants in self._grants():
            self._take_in(grants)

    def picked(self, key: str) -> tuple[str, ...]:
        """This level's picks under a key."""
        return self.build.levels[-1].picks.get(key, ())

    def offer(
        self,
        key: str,
        name: str,
        options: Iterable[Option],
        count: int = 1,
        *,
        text: str = "",
        optional: bool = False,
        repeats: bool = False,
        instead_of: str | None = None,
    ) -> Iterator[Choice]:
        """Yield a choice, if there is anything to choose. Options that the character already has are barred."""
        if count < 1:
            return
        kind = cast("Pick", key.partition(":")[0])
        held = self.held[_LEARNED_AS.get(kind, kind)]
        had = set() if kind in ("increase", "forget") else set(held)
        listed = tuple(replace(it, barred="The character has it already.") if it.id in had else it for it in options)
        picked = self.picked(key)
        yield Choice(
            key=key,
            kind=kind,
            name=name,
            text=text,
            count=count,
            options=listed,
            picked=picked,
            optional=optional,
            repeats=repeats,
            instead_of=instead_of,
        )
        held += picked
        for forgotten in ("spell", "option") if kind == "forget" else ():
            self.held[forgotten] = [each for each in self.held[forgotten] if each not in picked]

    @property
    def scores(self) -> Counter[str]:
        """The character's own scores so far, which no item or override counts towards."""
        scores = Counter(asdict(self.build.scores))
        scores.update(self.held["increase"])
        if self.build.method != "final":
            for bonuses in (self.race.ability_bonuses, *(grants.scores for grants in self._grants())):
                scores.update({str(ability): bonus for ability, bonus in bonuses.items()})
        return scores

    def _grants(self) -> list[Grants]:
        own = self.homebrew.feats if self.homebrew else {}
        effects = [feat_of(feat, self.homebrew).effect for feat in self.held["feat"] if feat in own]
        effects += [self.background.effect] if self.background else []
        return [effect.grants for effect in effects if effect and effect.grants]

    def _take_in(self, grants: Grants) -> None:
        self.held["skill"] += grants.skills
        self.held["expertise"] += grants.expertise
        self.held["tool"] += grants.tools
        self.held["language"] += grants.languages
