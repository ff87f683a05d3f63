"""Turns source code and Markdown into HTML."""

from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup
from pygments import highlight as pygmentize
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

# A block that may scroll needs a tab stop, and a browser's page translation must leave code alone.
_BLOCK = Markup('<pre class="code" tabindex="0" translate="no"><code>{}</code></pre>')
_INLINE = Markup('<code translate="no">{}</code>')


@cache  # each listing is shown in every language
def highlight(source: str, syntax: str = "python") -> Markup:
    spans = pygmentize(source, get_lexer_by_name(syntax or "text"), HtmlFormatter(nowrap=True))
    return _BLOCK.format(Markup(spans))


@cache
def highlight_lines(source: str) -> list[Markup]:
    """Python as one piece of HTML for each line, for a listing that marks some of them."""
    spans = pygmentize(source, get_lexer_by_name("python"), HtmlFormatter(nowrap=True))
    return [Markup(line) for line in spans.splitlines()]


def parser() -> MarkdownIt:
    """CommonMark with tables. HTML in the text stays text."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    markdown.add_render_rule(
        "fence", lambda _, tokens, at, *__: str(highlight(tokens[at].content, tokens[at].info))
    )
    markdown.add_render_rule(
        "code_inline", lambda _, tokens, at, *__: str(_INLINE.format(tokens[at].content))
    )
    return markdown


def markdown(text: str) -> Markup:
    return Markup(parser().render(text))
