"""A page in a real browser: keys and taps in, and what can be read out."""

LAPTOP, PHONE = (1280, 720), (390, 844)


class Visit:
    def __init__(self, browser, url, size):
        is_phone = size == PHONE
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            offline=True,
            has_touch=is_phone,
            is_mobile=is_phone,
            device_scale_factor=3 if is_phone else 1,
        )
        self.page, self.errors, self.requests = context.new_page(), [], []
        self.page.set_default_timeout(10_000)
        self.page.on("pageerror", self.errors.append)
        self.page.on("console", lambda message: self.errors.append(message.text))
        self.page.on("request", lambda request: self.requests.append(request.url.split("#")[0]))
        self.page.goto(url)
        self.settled()

    def settled(self):
        self.page.evaluate("() => done")
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.settled()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, name):
        self.button(name).click()
        return self.settled()

    def tap(self, name):
        self.button(name).tap()
        return self.settled()

    def __getitem__(self, name):
        return self.page.text_content(f"#{name}")

    def drawn(self):
        """The lines of text in the picture."""
        return self.page.locator("#picture text").all_text_contents()

    def words(self):
        """Each piece of real text that the window has too."""
        places = "#card h2, #card p, #card li, #sentence, #options button"
        return [text for text in self.page.locator(places).all_text_contents() if text]
