"""Simulated pupils, who answer at random, and a count of what the records kept of it."""

import re

from oversix.app.classroom.store import Store


async def join(page, name):
    await page.press("join", name=name)
    assert f"Hello, {name}." in page.html, page.html


async def answer(page, random):
    """Answers the question on the page. Gives its id and the answer, once the page has taken it."""
    item = re.search(r'name="item" value="([^"]+)"', page.html)[1]
    if 'name="amount"' in page.html:
        given = str(random.randint(1, 7))
        await page.press("answer", item=item, amount=f"+{given}")
    else:
        given = random.choice([value for value in page.choices("answer") if value])
        await page.press("answer", given, item=item)
    assert not page.choices("answer"), page.html
    return item, given


def kept(records, group):
    """Each answer in the records, by its pupil's name and its question."""
    store = Store(records)
    names = {pupil.id: pupil.name for pupil in store.pupils.of(group.id)}
    return {(names[r.pupil_id], r.item_id): r.answer for r in store.replies.of_class(group.id)}
