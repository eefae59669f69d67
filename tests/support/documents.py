"""Builds small Word documents."""

import io
import re
import zipfile

from PIL import Image

from quizeditor.formats.documents.docx import reading as docx
from quizeditor.formats.source import Options, Source
from quizeditor.model.content import Formula, RichText, Run, pieces_of

_OFFICE = "http://schemas.openxmlformats.org"
_NAMES = (
    f'xmlns:w="{_OFFICE}/wordprocessingml/2006/main" xmlns:m="{_OFFICE}/officeDocument/2006/math" '
    f'xmlns:r="{_OFFICE}/officeDocument/2006/relationships" '
    f'xmlns:mc="{_OFFICE}/markup-compatibility/2006" xmlns:v="urn:schemas-microsoft-com:vml" '
    f'xmlns:wp="{_OFFICE}/drawingml/2006/wordprocessingDrawing" '
    f'xmlns:a="{_OFFICE}/drawingml/2006/main"'
)
_STYLES = """
<w:style w:styleId="Naslov"><w:name w:val="Title"/></w:style>
<w:style w:styleId="Naslov1"><w:name w:val="heading 1"/><w:rPr><w:b/></w:rPr></w:style>
<w:style w:styleId="List"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
<w:style w:styleId="Ask"><w:basedOn w:val="List"/></w:style>
<w:style w:styleId="Pick"><w:basedOn w:val="List"/></w:style>
<w:style w:styleId="Krepko"><w:rPr><w:b/></w:rPr></w:style>"""
_NUMBERING = """
<w:abstractNum w:abstractNumId="0">
<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>
<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:pStyle w:val="Pick"/>
<w:lvlText w:val="%2)"/></w:lvl></w:abstractNum>
<w:abstractNum w:abstractNumId="1">
<w:lvl w:ilvl="0"><w:numFmt w:val="upperLetter"/><w:lvlText w:val="%1."/></w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="1"/></w:num>
<w:num w:numId="3"><w:abstractNumId w:val="1"/>
<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>"""

_LOOKS = {
    "b": "<w:b/>",
    "i": "<w:i/>",
    "u": '<w:u w:val="single"/>',
    "c": '<w:rFonts w:ascii="Courier New"/>',
    "^": '<w:vertAlign w:val="superscript"/>',
    "_": '<w:vertAlign w:val="subscript"/>',
    "h": "<w:vanish/>",
    "s": "<w:strike/>",
    "g": '<w:color w:val="00B050"/>',
}


def run(text, looks=""):
    text = text.replace("\t", "</w:t><w:tab/><w:t>").replace("\n", "</w:t><w:br/><w:t>")
    return f'<w:r><w:rPr>{looks}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def p(*pieces, style="", listed=None, settings=""):
    settings += f'<w:pStyle w:val="{style}"/>' if style else ""
    if listed:
        number, level = listed
        settings += f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{number}"/></w:numPr>'
    runs = "".join(piece if piece.startswith("<") else run(piece) for piece in pieces)
    return f"<w:p><w:pPr>{settings}</w:pPr>{runs}</w:p>"


def table(*rows):
    def cell(text):
        return f"<w:tc>{text if text.startswith('<w:p>') else p(text)}</w:tc>"

    return f"<w:tbl>{''.join('<w:tr>' + ''.join(map(cell, r)) + '</w:tr>' for r in rows)}</w:tbl>"


def drawing(name, place="inline", alt=""):
    inside = f'<wp:docPr descr="{alt}"/><a:graphic><a:blip r:embed="{name}"/></a:graphic>'
    return f"<w:r><w:drawing><wp:{place}>{inside}</wp:{place}></w:drawing></w:r>"


def picture(kind="PNG"):
    data = io.BytesIO()
    Image.new("RGB", (4, 3), "red").save(data, kind)
    return data.getvalue()


def parts(body, media):
    links = [("s", "styles", "styles.xml"), ("n", "numbering", "numbering.xml")]
    links += [(name, "image", f"media/{name}") for name in media]
    listed = "".join(
        f'<Relationship Id="{name}" Type="{_OFFICE}/officeDocument/2006/relationships/{kind}" '
        f'Target="{target}"/>'
        for name, kind, target in links
    )
    return {
        "word/document.xml": f"<w:document {_NAMES}><w:body>{body}</w:body></w:document>",
        "word/styles.xml": f"<w:styles {_NAMES}>{_STYLES}</w:styles>",
        "word/numbering.xml": f"<w:numbering {_NAMES}>{_NUMBERING}</w:numbering>",
        "word/_rels/document.xml.rels": f"<Relationships>{listed}</Relationships>",
        **{f"word/media/{name}": data for name, data in media.items()},
    }


def save(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def read_body(folder, *blocks, media=None, **options):
    path = save(folder / "test.docx", parts("".join(blocks), media or {}))
    return docx.read(Source.at(path, Options(**options)))


def marked(text, **how):
    """A paragraph, where "[b:not]" is bold and "[iu:that]" italic and underlined."""
    pieces = re.split(r"\[([biuc^_hsg]+):(.*?)\]", text)
    looks = ("".join(_LOOKS[letter] for letter in letters) for letters in pieces[1::3])
    runs = [run(pieces[0])]
    for look, inside, after in zip(looks, pieces[2::3], pieces[3::3], strict=True):
        runs += [run(inside, look), run(after)]
    return p(*runs, **how)


def spelt(text):
    """A text as `marked` takes it, with formulas between dollars."""

    def piece(each):
        if not isinstance(each, Run):
            return f"${each.tex}$" if isinstance(each, Formula) else "[gap]"
        letters = "".join(mark.name[0].lower() for mark in each.marks) + each.shift
        return f"[{letters}:{each.text}]" if letters else each.text

    assert type(text) in (str, RichText)
    return "".join(map(piece, pieces_of(text)))


def in_full(question):
    """As `tests.support.typed.brief`, with marks and formulas."""
    choices = "|".join("*" * each.correct + spelt(each.text) for each in question.choices)
    answers = "".join(f" = {spelt(answer)}" for answer in question.right_answers)
    explanation = f" ({spelt(question.explanation)})" if question.explanation else ""
    return spelt(question.text) + (f" {{{choices}}}" if choices else answers) + explanation


def letters(text, properties="", looks=""):
    """A run of an equation."""
    return f"<m:r><m:rPr>{properties}</m:rPr><w:rPr>{looks}</w:rPr><m:t>{text}</m:t></m:r>"


def _row(text):
    return text if text.startswith("<") or not text else letters(text)


def structure(name, settings=None, **arguments):
    """A list gives its argument several times."""
    inside = "".join(f'<m:{key} m:val="{value}"/>' for key, value in (settings or {}).items())
    inside = f"<m:{name}Pr>{inside}</m:{name}Pr>"
    for part, rows in arguments.items():
        for row in [rows] if isinstance(rows, str) else rows:
            inside += f"<m:{part}>{_row(row)}</m:{part}>"
    return f"<m:{name}>{inside}</m:{name}>"


def equation(*items):
    return f"<m:oMath>{''.join(map(_row, items))}</m:oMath>"


def field_mark(kind, data=""):
    return f'<w:r><w:fldChar w:fldCharType="{kind}">{data}</w:fldChar></w:r>'


def code(text, looks=""):
    return f"<w:r><w:rPr>{looks}</w:rPr><w:instrText>{text}</w:instrText></w:r>"


def field(*pieces, data=""):
    inside = "".join(piece if piece.startswith("<") else code(piece) for piece in pieces)
    return field_mark("begin", data) + inside + field_mark("end")
