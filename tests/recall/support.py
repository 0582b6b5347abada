from relaykb.engines.embedding import WordEmbedder
from relaykb.engines.rules import RulesEngine
from relaykb.recall import ask as asking
from relaykb.recall.search import Searcher
from relaykb.render.answer import render_answer
from relaykb.schemas.search import Filter
from tests.support import Angles, day


class Meanings(Angles):
    """Stands for a model, and keeps what it was asked to embed for the index."""

    name = "meanings"

    def __init__(self, degrees):
        super().__init__(degrees)
        self.embedded = []

    def has_model(self):
        return True

    def directions_of(self, texts):
        self.embedded += texts.values()
        return super().directions_of(texts)


def search(kb, words, limit=30, offset=0, embedder=None, **wanted):
    return Searcher(kb, embedder or WordEmbedder()).search(words, Filter(**wanted), limit, offset)


def ask(kb, question, engine=None, on=28, topic=None, embedder=None):
    return asking.ask(Searcher(kb, embedder or WordEmbedder()), engine or RulesEngine(), question, day(on), topic)


def printed(relay, question, engine=None, **options):
    return render_answer(ask(relay.kb, question, engine, **options), relay.kb.settings)


def answering(*sentences, answered="fully"):
    """A script. Each sentence is its text, then some words of each line that it cites.

    It leaves out a sentence whose lines a request does not show, and with none left it finds no answer.
    """

    def reply(request):
        written = []
        for text, *cited in sentences:
            numbers = [next((n for n, line in request.passages.items() if words in line), None) for words in cited]
            written += [{"cite": numbers, "text": text}] * all(numbers)
        return {"sentences": written, "answered": answered if written else "no"}

    return reply
