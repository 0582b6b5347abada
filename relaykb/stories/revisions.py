"""When a note is edited, what was read in it stays read: its claims move to the new revision with their quotes."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from relaykb.schemas.claims import Claim, Note, digest
from relaykb.schemas.flags import Judgement
from relaykb.schemas.stories import Item
from relaykb.store import claims, items, judgements, notes, routes
from relaykb.store.database import Session


def earlier_items(session: Session, note: Note, note_id: int) -> dict[int, list[Item]]:
    """Those of the note's last revision, by story."""
    earlier, by_story = [i for i in items.sharing(session, [], [note.path]) if i.note_id < note_id], defaultdict(list)
    for item in (item for item in earlier if item.note_id == earlier[-1].note_id):
        by_story[item.story].append(item)
    return by_story


def carry_over(session: Session, note: Note, item: Item, earlier: Sequence[Item], now: datetime) -> bool:
    """Returns whether the item is word for word one that a shift has dealt with, and so is no news."""
    old = [claim for claim in items.claims_of(session, [one.id for one in earlier]) if claim.text]
    states = routes.states(session, [claim.id for claim in old])
    for claim in old:
        if copy := _in_revision(claim, note, item):
            items.save_claims(session, item, [copy], now)
            copied = claims.stored_id(item.note_id, copy)
            judgements.save(session, [Judgement(earlier=claim.id, later=copied, verdict="repeats", model=claim.model)])
            claims.mark_related(session, [copied])
            routes.move(session, [copied], "known" if states[claim.id] == "proposed" else states[claim.id])
    text = notes.get(session, earlier[-1].note_id).text if earlier else ""
    same = next((one for one in earlier if text[one.start : one.end] == note.text[item.start : item.end]), None)
    if same and same.is_read:
        items.update_reading(session, same.model_copy(update={"id": item.id, "read_to": item.end}))
        items.mark_news(session, [item.id], is_news=same.is_news)
    return bool(same and same.is_read and not same.is_news)


def _in_revision(claim: Claim, note: Note, item: Item) -> Claim | None:
    """None unless the item still has all its quotes."""
    places = [note.text.find(quote.quote, item.start, item.end) for quote in claim.quotes]
    if min(places) < 0:
        return None
    first, *more = (note.evidence(at, at + len(quote.quote)) for at, quote in zip(places, claim.quotes, strict=True))
    return claim.model_copy(
        update={"id": digest(claim.id, note.revision), "evidence": first, "more_evidence": tuple(more)}
    )
