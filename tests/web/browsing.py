"""What a person does in a browser."""


def change(tab, subject):
    return tab.get_by_role("article", name=subject)


def click(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def unfold(place, name):
    place.locator("summary", has_text=name).click()


def send(tab, key):
    with tab.expect_navigation():
        tab.keyboard.press(key)


def submit(place, name):
    with getattr(place, "page", place).expect_navigation():
        click(place, name)


def notice(tab):
    return tab.get_by_role("status")


def act_as(tab, name):
    tab.context.add_cookies([{"name": "relaykb_name", "value": name, "url": tab.url.partition("/review")[0]}])
    tab.reload()
