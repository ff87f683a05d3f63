"""The tables in which a compiled module describes itself. cffi has them in parse_c_type.h."""

import ctypes
from ctypes import POINTER, Structure, c_char_p, c_int, c_size_t, c_ssize_t, c_void_p
from enum import IntEnum


class Op(IntEnum):
    """The low byte of an entry in the table of types. The rest of the entry is its argument."""

    PRIMITIVE = 1
    POINTER = 3
    ARRAY = 5
    OPEN_ARRAY = 7
    STRUCT = 9
    ENUM = 11
    FUNCTION = 13
    FUNCTION_END = 15
    SAME_AS = 17
    TYPENAME = 21
    CALL_WITH_MANY = 23
    CALL_WITH_NONE = 25
    CALL_WITH_ONE = 27
    CONSTANT = 29
    CONSTANT_INT = 31
    VARIABLE = 33
    VARIABLE_BY_CALL = 39
    EXTERN_PYTHON = 41


# In the order of their numbers, which start at 1. The rare ones after these are left out.
PRIMITIVES = {
    "_Bool": ctypes.c_bool,
    "char": ctypes.c_char,
    "signed char": ctypes.c_byte,
    "unsigned char": ctypes.c_ubyte,
    "short": ctypes.c_short,
    "unsigned short": ctypes.c_ushort,
    "int": ctypes.c_int,
    "unsigned int": ctypes.c_uint,
    "long": ctypes.c_long,
    "unsigned long": ctypes.c_ulong,
    "long long": ctypes.c_longlong,
    "unsigned long long": ctypes.c_ulonglong,
    "float": ctypes.c_float,
    "double": ctypes.c_double,
    "long double": ctypes.c_longdouble,
    "wchar_t": ctypes.c_wchar,
    "int8_t": ctypes.c_int8,
    "uint8_t": ctypes.c_uint8,
    "int16_t": ctypes.c_int16,
    "uint16_t": ctypes.c_uint16,
    "int32_t": ctypes.c_int32,
    "uint32_t": ctypes.c_uint32,
    "int64_t": ctypes.c_int64,
    "uint64_t": ctypes.c_uint64,
    "intptr_t": c_ssize_t,
    "uintptr_t": c_size_t,
    "ptrdiff_t": c_ssize_t,
    "size_t": c_size_t,
    "ssize_t": c_ssize_t,
}


class Global(Structure):
    _fields_ = [("name", c_char_p), ("address", c_size_t), ("op", c_ssize_t), ("direct", c_size_t)]


class Field(Structure):
    _fields_ = [("name", c_char_p), ("offset", c_size_t), ("size", c_size_t), ("op", c_ssize_t)]


class Layout(Structure):
    _fields_ = [
        *(("name", c_char_p), ("type", c_int), ("flags", c_int), ("size", c_ssize_t)),
        *(("alignment", c_int), ("first_field", c_int), ("field_count", c_int)),
    ]


class Enumeration(Structure):
    _fields_ = [("name", c_char_p), ("type", c_int), ("primitive", c_int), ("members", c_char_p)]


class TypeName(Structure):
    _fields_ = [("name", c_char_p), ("type", c_int)]


class Context(Structure):
    _fields_ = [
        *(("types", POINTER(c_ssize_t)), ("globals", POINTER(Global)), ("fields", POINTER(Field))),
        *(("layouts", POINTER(Layout)), ("enumerations", POINTER(Enumeration))),
        *(("names", POINTER(TypeName)), ("global_count", c_int), ("layout_count", c_int)),
        *(("enumeration_count", c_int), ("name_count", c_int)),
    ]


class Greeting(Structure):
    """What a module hands over as it is imported."""

    _fields_ = [
        *(("name", c_char_p), ("version", c_size_t)),
        *(("exports", POINTER(c_void_p)), ("context", c_size_t)),
    ]


class ModuleDefinition(Structure):
    """CPython's PyModuleDef."""

    _fields_ = [
        *(("references", c_ssize_t), ("base", c_void_p * 4), ("name", c_char_p)),
        *(("doc", c_char_p), ("size", c_ssize_t), ("hooks", c_void_p * 5)),
    ]
