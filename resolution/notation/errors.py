class NotationError(ValueError):
    """Why some notation was refused. `place` is an index into `text`."""

    def __init__(self, cause: str, text: str = "", place: int = 0) -> None:
        self.cause, self.text, self.place = cause, text, place
        super().__init__(f"{cause}: {text[:place]}▸{text[place:]}" if text else f"{cause}.")
