from lnoe_gui.teaching.reference.markup import links_in


def broken_links(book):
    """Each page that points at none, with where it points."""
    targets = ((page.id, target) for page in book for target in (*links_in(page.text), *page.see))
    return [(source, target) for source, target in targets if target not in book]
