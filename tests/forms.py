"""Reading a form as a browser does."""

from bs4 import BeautifulSoup


def submitted(html):
    """What a browser would send for the controls in `html`, untouched."""
    data = {}
    for control in BeautifulSoup(html, "html.parser").select("input, select, textarea"):
        name, kind = control.get("name"), control.get("type", control.name)
        if not name or kind == "file" or control.find_parent("template"):
            continue
        if kind == "select":
            data[name] = (control.select("[selected]") or [control.option])[0]["value"]
        elif kind == "textarea":
            data[name] = control.text.removeprefix("\n").replace("\n", "\r\n")
        elif kind not in ("checkbox", "radio"):
            data[name] = control.get("value", "")
        elif control.has_attr("checked") and kind == "checkbox" and control.has_attr("value"):
            data[name] = [*(data.get(name) or ()), control["value"]]
        elif control.has_attr("checked"):
            data[name] = control.get("value", "on")
    return data
