"""Shows recs scenes in gdb. Load it with `source`; docs/debugging.md is the manual.

It only reads memory, so it works on a core file. include/recs/detail/scene/debug_info.h tells it where a
scene's tables are, and include/recs/detail/storage/ says what they hold.
"""

import contextlib
import re

import gdb
import gdb.printing

WORD_BITS = 64
PROVISIONAL_BIT = 1 << 63
NO_PARENT = 0xFFFFFFFF
PAGE_BYTES = 4096  # A scene's state takes whole pages before its base.
MOST_HOLDERS_SHOWN = 20


# Handles


def index_of(handle):
    return ((handle >> 32) - 1) & 0xFFFFFFFF


def generation_of(handle):
    return handle & 0xFFFFFFFF


def handle_text(handle):
    if handle == 0:
        return "null"
    if handle & PROVISIONAL_BIT:
        return f"provisional({handle:#x})"
    return f"entity(index {index_of(handle)}, generation {generation_of(handle)})"


class HandlePrinter:
    def __init__(self, value):
        self.value = value

    def to_string(self):
        packed = self.value["packed"]
        return "<optimized out>" if packed.is_optimized_out else handle_text(int(packed))


# Scenes


def set_bits(bits):
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def population(bits):
    return bin(bits).count("1")


def value_text(address, value_type):
    complete = value_type.strip_typedefs()
    if complete.sizeof == 0:
        return f"<at {address:#x}; the debug information lacks {complete}: try -fstandalone-debug>"
    try:
        return str(gdb.Value(address).cast(value_type.pointer()).dereference())
    except gdb.MemoryError:
        raise
    except gdb.error as error:  # Such as a tile map that is over `max-value-size`.
        return f"<at {address:#x}; {error}>"


def find_debug_info(schema):
    name = f"recs::detail::debug_info<{schema}>::instance"
    symbol = gdb.lookup_global_symbol(name) or gdb.lookup_static_symbol(name)
    if symbol is None:
        raise gdb.GdbError(
            f"recs: there is no debug information for {schema}; "
            "compile the source that constructs the scene with -g"
        )
    return symbol.value()


class Component:
    def __init__(self, layout, number, value_type):
        row = layout["rows"][number]
        self.type = value_type
        self.name = row["name"].string()
        self.size = int(row["policy"]["size_"])
        self.parent = int(row["parent"])
        self.data = int(layout["columns"][number]["data"])
        self.presence = int(layout["presence"]) + number * int(layout["presence_stride"])


class Scene:
    """One scene in the inferior's memory. Offsets count from its base."""

    def __init__(self, schema, info, base):
        self.schema = schema
        self.base = base
        self.info = info
        self.layout = self.info["layout"].dereference()
        self.capacity = int(self.layout["capacity"])
        self.is_packed = bool(self.layout["packed"])
        self.word_type = self.layout["presence"].type
        self.index_type = self.layout["capacity"].type
        pointers = self.info["components"].type.strip_typedefs().target().fields()
        self.components = [Component(self.layout, c, each.type.target()) for c, each in enumerate(pointers)]

    def item(self, offset, item_type, i):
        return (gdb.Value(self.base + int(offset)).cast(item_type.pointer()) + i).dereference()

    def word(self, offset, w):
        return int(self.item(offset, self.word_type, w))

    def has_bit(self, offset, slot):
        return self.word(offset, slot // WORD_BITS) >> slot % WORD_BITS & 1 != 0

    def slot_of(self, index):
        if not self.is_packed:
            return index
        return index ^ int(self.item(self.layout["order_by_index"], self.index_type, index))

    def handle_at(self, index):
        generation = self.item(self.layout["generations"], self.index_type, self.slot_of(index))
        return (index + 1) << 32 | int(generation)

    def levels(self, component):
        """The offsets of its bits for chunks, for words and for slots."""
        chunks = component.presence + int(self.layout["regions"]) * self.word_type.sizeof
        return component.presence, chunks, chunks + int(self.layout["chunks"]) * self.word_type.sizeof

    def held_by(self, slot):
        return [each for each in self.components if self.has_bit(self.levels(each)[2], slot)]

    def is_created(self, slot):
        return self.has_bit(self.layout["created"], slot)

    def chunk_bits(self, offset, chunk):
        """A chunk's words as one number. The order of its bits is of use only for counting."""
        first = chunk * WORD_BITS
        words = min(WORD_BITS, int(self.layout["words"]) - first)
        address = self.base + int(offset) + first * self.word_type.sizeof
        memory = gdb.selected_inferior().read_memory(address, words * self.word_type.sizeof)
        return int.from_bytes(memory.tobytes(), "little")

    def census(self):
        """How many entities there are, and how many hold each component.

        It counts bits, because the scene's own totals lag behind during a tick.
        """
        counts = []
        held = {}
        for component in self.components:
            regions, _, words = self.levels(component)
            count = 0
            for region in range(int(self.layout["regions"])):
                for bit in set_bits(self.word(regions, region)):
                    chunk = region * WORD_BITS + bit
                    bits = self.chunk_bits(words, chunk)
                    held[chunk] = held.get(chunk, 0) | bits
                    count += population(bits)
            counts.append(count)

        totals = self.item(self.layout["totals"], self.info["totals"].type.target(), 0)
        created = self.layout["created"]
        others = sum(population(bits & ~self.chunk_bits(created, chunk)) for chunk, bits in held.items())
        return int(totals["in_use"]) - int(totals["uncreated"]) + others, counts

    def depth(self, component):
        return 0 if component.parent == NO_PARENT else 1 + self.depth(self.components[component.parent])

    def component_text(self, component, slot):
        if component.size == 0:
            return component.name
        address = self.base + component.data + slot * component.size
        return f"{component.name} = {value_text(address, component.type)}"

    def resources(self):
        """The name, address and type of each."""
        state_type = self.info["state"].type.target().strip_typedefs()
        state = self.base - (state_type.sizeof + PAGE_BYTES - 1) // PAGE_BYTES * PAGE_BYTES
        # Resources are the last of the state's parts.
        part = state_type.fields()[-1]
        member = part.type["resources"]
        for r, holder in enumerate(member.type.fields()):
            value = holder.type["value"]
            address = state + (part.bitpos + member.bitpos + holder.bitpos + value.bitpos) // 8
            yield self.info["resource_names"][r].string(), address, value.type

    def holders(self, index):
        """For each link that names the entity: its component, the count, and the first few holders."""
        node_type = self.info["node"].type.target()
        for number in range(int(self.layout["link_count"])):
            link = self.layout["links"][number]
            target = self.item(link["nodes"], node_type, index)
            count, holder = int(target["holders"]), int(target["first"])
            shown = []
            for _ in range(min(count, MOST_HOLDERS_SHOWN)):
                shown.append(self.handle_at(holder))
                holder = int(self.item(link["nodes"], node_type, holder)["next"])
            if count:
                yield self.components[int(link["component"])], count, shown


# Arguments


@contextlib.contextmanager
def without_calls():
    """An expression such as `*pointer` or `handles[0]` could otherwise run the program's code."""
    was_allowed = gdb.parameter("may-call-functions")
    gdb.execute("set may-call-functions off")
    try:
        yield
    finally:
        gdb.execute(f"set may-call-functions {'on' if was_allowed else 'off'}")


class WrongType(Exception):
    """An outer frame may have the right thing under the same name."""


def frames_to_search(selected):
    """It and its callers, but for the runtime's own, whose `scene` would hide the user's."""
    frame = selected
    while frame is not None:
        if frame is selected or not (frame.name() or "").startswith("recs::"):
            yield frame
        frame = frame.older()


def evaluate(expression, convert):
    """Looks in the callers too, since a system seldom has the scene in scope."""
    try:
        selected = gdb.selected_frame()
    except gdb.error:
        raise gdb.GdbError("recs: there is no process or core file to read") from None
    reason = "no frame has such a variable; is the program compiled with -g?"
    try:
        for frame in frames_to_search(selected):
            frame.select()
            try:
                return convert(gdb.parse_and_eval(expression))
            except WrongType as error:
                reason = error
            except gdb.error as error:
                if str(error).startswith("No symbol"):
                    continue
                reason = error
                # A frame of the C library parses it as C.
                if not str(error).startswith("A syntax error"):
                    break
    finally:
        selected.select()
    raise gdb.GdbError(f"recs: cannot use '{expression}': {reason}")


def referent(value):
    indirect = (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
    while value.type.strip_typedefs().code in indirect:
        if value.type.strip_typedefs().code == gdb.TYPE_CODE_PTR and int(value) == 0:
            raise gdb.error("it is a null pointer")
        value = value.referenced_value()
    return value


def tag_of(value_type):
    return value_type.strip_typedefs().unqualified().tag or ""


SCENE_TAG = re.compile(r"recs::(scene|detail::scene_core)<(.*)>")


def scene_type_of(value_type):
    """That type or the base of it that is a scene, or None."""
    plain = value_type.strip_typedefs()
    if SCENE_TAG.fullmatch(tag_of(plain)):
        return plain
    fields = plain.fields() if plain.code == gdb.TYPE_CODE_STRUCT else []
    bases = (scene_type_of(field.type) for field in fields if field.is_base_class)
    return next((base for base in bases if base is not None), None)


def pointer_to_scene(value):
    """The one inside a smart pointer, whatever the standard library calls it."""
    plain = value.type.strip_typedefs()
    if plain.code == gdb.TYPE_CODE_PTR:
        return None if scene_type_of(plain.target()) is None else value
    for field in plain.fields() if plain.code == gdb.TYPE_CODE_STRUCT else []:
        if hasattr(field, "bitpos"):  # A static member has none.
            found = pointer_to_scene(value[field])
            if found is not None:
                return found
    return None


def to_scene(given):
    value = referent(given)
    if re.match(r"std::(\w+::)?(unique|shared)_ptr<", tag_of(value.type)):
        inner = pointer_to_scene(value)
        value = value if inner is None else referent(inner)
    scene_type = scene_type_of(value.type)
    if scene_type is None:
        raise WrongType(f"its type is {given.type}, which is not a recs::scene")
    match = SCENE_TAG.fullmatch(tag_of(scene_type))
    schema = match.group(2).strip()
    info = find_debug_info(schema)
    base = int(value.cast(scene_type)["base_" if match.group(1) == "scene" else "base"])
    if base == 0:
        raise gdb.error("the scene has been moved from")
    return Scene(schema, info, base)


def to_entity(given):
    """A handle's bits and None, or None and an index."""
    value = referent(given)
    if tag_of(value.type) == "recs::entity":
        return int(value["packed"]), None
    if value.type.strip_typedefs().code == gdb.TYPE_CODE_INT:
        return None, int(value)
    raise WrongType(f"its type is {given.type}, which is neither a recs::entity nor an index")


# Commands


def scene_lines(scene):
    size, counts = scene.census()
    yield f"{scene.schema}: {size} of {scene.capacity} entities{', packed' if scene.is_packed else ''}"
    yield "components:" if scene.components else "no components"
    for component, count in zip(scene.components, counts):
        yield f"{'  ' * (1 + scene.depth(component))}{component.name}: {count}"
    resources = list(scene.resources())
    yield "resources:" if resources else "no resources"
    for name, address, value_type in resources:
        yield f"  {name} = {value_text(address, value_type)}"


def entity_lines(scene, handle, index):
    if handle == 0:
        yield "null names no entity"
        return
    if handle is not None and handle & PROVISIONAL_BIT:
        yield f"{handle_text(handle)} is from a queued create, and names no entity"
        return
    index = index if handle is None else index_of(handle)
    if not 0 <= index < scene.capacity:
        raise gdb.GdbError(f"recs: the index {index} is outside the capacity of {scene.capacity}")

    slot = scene.slot_of(index)
    held = scene.held_by(slot)
    current = scene.handle_at(index) if held or scene.is_created(slot) else None
    if current is None or handle not in (None, current):
        now = f"index {index} is free" if current is None else f"its index is now {handle_text(current)}"
        yield now if handle is None else f"{handle_text(handle)} is not alive: {now}"
        return

    yield handle_text(current) + (f" in slot {slot}" if scene.is_packed else "")
    for component in held:
        yield "  " * (1 + scene.depth(component)) + scene.component_text(component, slot)
    if not held:
        yield "  no components"
    for link, count, shown in scene.holders(index):
        more = f" and {count - len(shown)} more" if count > len(shown) else ""
        yield f"  target of {link.name} from {', '.join(map(handle_text, shown))}{more}"


def run(arguments, usage, converters, lines):
    words = gdb.string_to_argv(arguments)
    if len(words) != len(converters):
        raise gdb.GdbError(f"usage: {usage}; quote an expression that has spaces")
    try:
        with without_calls():
            for line in lines(*map(evaluate, words, converters)):
                gdb.write(line + "\n")
    except gdb.MemoryError as error:
        raise gdb.GdbError(f"recs: {error}; the scene may be destroyed, or not yet constructed") from None
    except gdb.error as error:
        raise gdb.GdbError(f"recs: {error}") from None


class RecsCommand(gdb.Command):
    """Show what a recs scene holds."""

    def __init__(self):
        super().__init__("recs", gdb.COMMAND_DATA, prefix=True)

    def invoke(self, arguments, from_tty):
        raise gdb.GdbError("usage: recs scene SCENE, or recs entity SCENE ENTITY")


class SceneCommand(gdb.Command):
    """Show a scene's counts and resources.
    Usage: recs scene SCENE

    SCENE is a recs::scene or a pointer to one, in the selected frame or in a caller's."""

    def __init__(self):
        super().__init__("recs scene", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)

    def invoke(self, arguments, from_tty):
        run(arguments, "recs scene SCENE", [to_scene], scene_lines)


class EntityCommand(gdb.Command):
    """Show an entity's components, and the entities that link to it.
    Usage: recs entity SCENE ENTITY

    ENTITY is a recs::entity or an index."""

    def __init__(self):
        super().__init__("recs entity", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)

    def invoke(self, arguments, from_tty):
        run(
            arguments,
            "recs entity SCENE ENTITY",
            [to_scene, to_entity],
            lambda scene, entity: entity_lines(scene, *entity),
        )


def register():
    printers = gdb.printing.RegexpCollectionPrettyPrinter("recs")
    printers.add_printer("entity", "^recs::entity$", HandlePrinter)
    gdb.printing.register_pretty_printer(None, printers, replace=True)
    RecsCommand()
    SceneCommand()
    EntityCommand()


register()
