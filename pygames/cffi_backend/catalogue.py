"""A module's types, by their places in its tables and by their names."""

import ctypes
import re
from functools import cache, partial
from itertools import count, takewhile

from .tables import PRIMITIVES, Context, Layout, Op
from .values import Array, Fields, Function, Pointer, Primitive, Struct, Type

NUMBERED = [Type(), *map(Primitive, PRIMITIVES.values())]
BUILT_IN = dict(zip(["void", *PRIMITIVES], NUMBERED, strict=True))


class Types:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.globals = {
            each.name.decode(): each for each in context.globals[: context.global_count]
        }
        self._names = {
            each.name.decode(): each.type for each in context.names[: context.name_count]
        }
        for each in context.layouts[: context.layout_count]:
            self._names[f"struct {each.name.decode()}"] = each.type
        self.at = cache(self._at)
        self.named = cache(self._named)
        self._struct = cache(self._make_struct)

    def _at(self, index: int) -> Type:
        table = self.context.types
        argument: int = table[index] >> 8
        match table[index] & 0xFF:
            case Op.PRIMITIVE:
                return NUMBERED[argument]
            case Op.POINTER:
                return Pointer(self.at(argument))
            case Op.ARRAY:
                return Array(self.at(argument), table[index + 1])
            case Op.OPEN_ARRAY:
                return Array(self.at(argument), None)
            case Op.STRUCT:
                return self._struct(argument)
            case Op.ENUM:
                return NUMBERED[int(self.context.enumerations[argument].primitive)]
            case Op.FUNCTION:
                places = takewhile(lambda at: table[at] & 0xFF != Op.FUNCTION_END, count(index + 1))
                return Function(self.at(argument), list(map(self.at, places)))
            case Op.SAME_AS:
                return self.at(argument)
            case Op.TYPENAME:
                return self.at(self.context.names[argument].type)
        raise NotImplementedError("This C type can't be used in a browser.")

    def _make_struct(self, number: int) -> Struct:
        layout = self.context.layouts[number]
        if layout.size >= 0:
            return Struct(layout.size, partial(self._fields, layout))
        # The compiler could not be asked about a struct with no name, so ctypes lays it out.
        fields = self._fields(layout)
        made = Struct(0, fields.copy).ctype
        placed = {name: (getattr(made, name).offset, kind) for name, (_, kind) in fields.items()}
        return Struct(ctypes.sizeof(made), placed.copy)

    def _fields(self, layout: Layout) -> Fields:
        rows = (self.context.fields[layout.first_field + at] for at in range(layout.field_count))
        fields = {}
        for row in rows:
            if row.op & 0xFF != Op.SAME_AS:
                raise NotImplementedError("A C bit field can't be used in a browser.")
            fields[row.name.decode()] = (row.offset, self.at(row.op >> 8))
        return fields

    def _named(self, name: str) -> Type:
        """Such as "cpVect", "cpShape *[1]" or "double[]"."""
        name = name.replace("const ", "").strip()
        if name.endswith("*"):
            return Pointer(self.named(name[:-1]))
        if array := re.fullmatch(r"(.*)\[(\d*)\]", name):
            return Array(self.named(array[1]), int(array[2]) if array[2] else None)
        return self.at(self._names[name]) if name in self._names else BUILT_IN[name]
