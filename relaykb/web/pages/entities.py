"""Entities: their names, figures and stories, and merging, splitting and muting them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Form
from fastapi.responses import Response

from relaykb.operations.stories import merge_entities, mute, split_entity, unmute
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Flag
from relaykb.schemas.knowledge import Document
from relaykb.schemas.stories import Story
from relaykb.store import aliases, claims, flags, items, stories
from relaykb.text.names import name_key
from relaykb.web import links
from relaykb.web.desk import Toast
from relaykb.web.plot import plots
from relaykb.web.visit import Missing, Number, Text, Visit, Visiting

router = APIRouter()
LISTED, CLAIMS_SHOWN, QUOTED = 200, 300, 3


@dataclass(frozen=True)
class Episode:
    """What one story says of an entity. A claim from before there were stories stands alone."""

    story: Story | None
    date: datetime
    quotes: list[Claim]


@router.get("/entities")
def list_entities(visit: Visiting, skip: Number = 0) -> Response:
    with visit.kb.db.read() as session:
        left = aliases.listed(session)[skip:]
    return visit.page("entities", entities=left[:LISTED], more=skip + LISTED if len(left) > LISTED else None)


@router.get("/entity")
@router.get("/subject")
def show_entity(visit: Visiting, name: Text) -> Response:
    documents = visit.documents()
    with visit.kb.db.read() as session:
        known = aliases.entities(session)
        keys = known.keys([name])
        found = {claim.id: claim for claim in claims.about(session, keys)}
        # As they were approved, which may be with a reviewer's wording.
        approved = _approved(documents, keys)
        found |= {claim.id: claim for claim in approved}
        filed = {claim.id: topic for claim, topic in approved.items()}
        if not found and len(keys) == 1:
            raise Missing(visit.say("no_subject", name=name))
        newest = sorted(found.values(), key=lambda claim: claim.date, reverse=True)
        shown = newest[:CLAIMS_SHOWN]
        story_of = items.stories_of(session, (claim.id for claim in shown))
        told = {story.id: story for story in stories.with_ids(session, story_of.values())}
        disputed = _disputed(flags.open_flags(session, "contradiction"), documents.values())
        values = {"aliases": aliases.of(session, name), "names": aliases.most_claimed(session, LISTED)}
    figures = {one: claim for claim in newest for one in _figures(claim, keys)}
    standing = {
        one.id: "disputed" if claim.id in disputed else "filed" if claim.id in filed else "unfiled"
        for one, claim in figures.items()
    }
    own = [one for one in figures if name_key(one.subject) in keys]
    return visit.page(
        "entity",
        name=known.name(name),
        total=len(newest),
        figures=list(figures)[:CLAIMS_SHOWN],
        own={one.id for one in own},
        standing=standing,
        timeline=_timeline(shown, {claim: told.get(story) for claim, story in story_of.items()}, filed),
        plots=plots(own, {one for one, state in standing.items() if state == "disputed"}),
        filed=filed,
        muted_as=next((other for other in visit.kb.settings.muted.entities if known.same(other, name)), None),
        left_out=len(newest) - len(shown),
        **values,
    )


@router.post("/entity/merge")
def merge(visit: Visiting, name: Annotated[Text, Form()], other: Annotated[Text, Form()] = "") -> Response:
    visit.on_error(back := links.to_entity(name))
    topics = merge_entities(visit.kb, name, [other], visit.who, visit.now)
    return visit.go(back, _with_regroupings(visit, visit.say("entities_merged", name=name, other=other), topics))


@router.post("/entity/split")
def split(visit: Visiting, name: Annotated[Text, Form()], alias: Annotated[Text, Form()]) -> Response:
    visit.on_error(links.to_entity(name))
    topics = split_entity(visit.kb, alias, visit.who, visit.now)
    with visit.kb.db.read() as session:
        has_page = [one for one in (alias, name) if aliases.of(session, one) or claims.about(session, [name_key(one)])]
    said = visit.say("entity_split" if alias in has_page else "alias_removed", name=alias)
    return visit.go(links.to_entity(has_page[0]) if has_page else "/entities", _with_regroupings(visit, said, topics))


@router.post("/mute")
def set_muted(
    visit: Visiting,
    kind: Annotated[Literal["entities", "sources"], Form()],
    name: Annotated[Text, Form()],
    is_muted: Annotated[bool, Form()],
    back: Annotated[str, Form()] = "/entities",
) -> Response:
    visit.on_error(back)
    if is_muted:
        mute(visit.kb, kind, name)
        return visit.go(back, Toast(visit.say(f"muted_{kind}", name=name)))
    count = unmute(visit.kb, kind, name)
    said = [visit.say("unmuted", name=name), visit.say("stories_return", n=count) if count else ""]
    return visit.go(back, Toast(" ".join(said).strip()))


def _approved(documents: dict[str, Document], keys: set[str]) -> dict[Claim, str]:
    """With the topic of each."""
    return {
        claim: topic
        for topic, document in documents.items()
        for fact in document.facts
        for claim in fact.claims + fact.earlier
        if not keys.isdisjoint(map(name_key, claim.subjects))
    }


def _figures(claim: Claim, keys: set[str]) -> list[Claim]:
    """Each without its sentence. Of a claim on another entity, such as a rival, only those that are this one's."""
    figures = (one.model_copy(update={"text": None}) for one in claim.by_figure() if one.kind == "measurement")
    return [one for one in figures if not keys.isdisjoint(map(name_key, (claim.subject, one.subject)))]


def _disputed(contradictions: Iterable[Flag], documents: Iterable[Document]) -> set[str]:
    """The IDs of the claims in an open dispute, and of those that have lost one or been struck."""
    found = {claim.id for flag in contradictions for claim in flag.claims}
    for document in documents:
        disputes = (remark for remark in document.remarks if remark.is_open_dispute)
        found |= {claim for dispute in disputes for side in dispute.sides for claim in side}
        found |= {claim.id for fact in document.set_aside for claim in fact.claims}
    return found


def _timeline(newest: Sequence[Claim], story_of: dict[str, Story | None], filed: Collection[str]) -> list[Episode]:
    told = defaultdict[int | str, list[Claim]](list)
    for claim in newest:
        told[story.id if (story := story_of.get(claim.id)) else claim.id].append(claim)
    return [Episode(story_of.get(some[0].id), some[0].date, _best_quotes(some, filed)) for some in told.values()]


def _best_quotes(told: Sequence[Claim], filed: Collection[str]) -> list[Claim]:
    """The approved first. Sentences, or else figures and then the longest quotes. The story's page has the rest."""
    sentences = [claim for claim in told if claim.text]
    ranked = sentences or sorted(told, key=lambda claim: (not claim.written, -len(claim.evidence.quote)))
    ranked.sort(key=lambda claim: claim.id not in filed)
    return list({claim.text or claim.evidence: claim for claim in ranked}.values())[:QUOTED]


def _with_regroupings(visit: Visit, done: str, topics: Sequence[str]) -> Toast:
    return Toast(f"{done} {visit.say('regrouping_waits', topics=visit.words.list(topics))}" if topics else done)
