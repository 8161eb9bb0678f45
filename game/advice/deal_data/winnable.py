DEALS: dict[str, str] = {}
