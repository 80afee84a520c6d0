"""A worked plugin, written with the public API alone: embedded videos become links.

Parser(plugins=[video_embeds])
"""

import re
from urllib.parse import quote

from ragparse import Element, Plugin, Rule

# For each player's address, the page on which a person watches the video.
_PLAYERS = {
    r"(?:https?:)?//(?:www\.)?youtube(?:-nocookie)?\.com/embed/(?!videoseries)([\w-]+)": "https://youtu.be/{}",
    r"(?:https?:)?//player\.vimeo\.com/video/(\d+)": "https://vimeo.com/{}",
}


def _link(element: Element, url: str) -> str:
    title = re.sub(r"[\\`*_\[\]<>&~$]", r"\\\g<0>", element.attributes.get("title", "").strip() or "Video")
    return f"[{title}]({quote(url, safe=':/?#=&%+,;@')})"


def _player(element: Element) -> str | None:
    for player, page in _PLAYERS.items():
        if found := re.match(player, element.attributes.get("data-src") or element.attributes.get("src", "")):
            return _link(element, page.format(found[1]))
    return None


def _file(element: Element) -> str:
    return _link(element, element.attributes["src"])


video_embeds = Plugin("video-embeds", rules=[Rule("iframe", _player, block=True), Rule("video[src^=http]", _file)])
