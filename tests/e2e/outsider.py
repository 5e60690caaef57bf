"""A client written from docs/protocol.md, on other people's ENet bindings and Noise. It shares no code with ours."""

import struct
import time
from collections import Counter

import enet
from dissononce.cipher.chachapoly import ChaChaPolyCipher
from dissononce.dh.x25519.x25519 import X25519DH
from dissononce.hash.sha256 import SHA256Hash
from dissononce.processing.handshakepatterns.interactive.XX import XXHandshakePattern
from dissononce.processing.impl.cipherstate import CipherState
from dissononce.processing.impl.handshakestate import HandshakeState
from dissononce.processing.impl.symmetricstate import SymmetricState

OFFER = 1 << 16 | 1  # Version 1 alone, unless an Outsider is given another.
RELIABLE, FAST = 0, 1
HELLO, INPUTS, CHAT = 1, 2, 3
WELCOME, SNAPSHOT, LEVEL, MAZE, PROFILE, STANDINGS, EVENT, LEADERBOARD = range(1, 9)
PACKED_MAZE, BRIEF_SNAPSHOT = 13, 15

INPUT = "yaw pitch seen forward right buttons epoch".split()
MOTION = ("next x z yaw waiting fewest pitch height climb stance heading steering speed "
          "reload scoop stagger slide cocoa snowballs gift side jolts glide_x glide_z tunnels").split()
STATE = ("tokens_left window_x window_z guide_x guide_z has_guide score tokens_taken epoch placements status "
         "freeze_ends shielded shield_ends followed level_serial phase phase_ends "
         "load bonfire_x bonfire_z immune_ends torch_ends draws_snowmen round_ends blizzard doors_swapped "
         "swap_tick played_ms").split()
ENTITY = "x z yaw flags tilt height kind".split()
# The order of each extrapolated field.
MOTION_ORDERS = {"next": 0, "x": 3, "z": 3, "yaw": 7, "pitch": 7, "height": 3, "climb": 3, "reload": 0, "scoop": 0,
                 "stagger": 0, "slide": 0, "cocoa": 0, "glide_x": 3, "glide_z": 3}
STATE_ORDERS = {"tokens_left": 0, "played_ms": 0}
ENTITY_ORDERS = {"x": 0, "z": 0, "yaw": 0, "height": 0}
MOTION_WIDTHS, ENTITY_WIDTHS = {"next": 16, "yaw": 16}, {"yaw": 8}
LEVEL_FIELDS = "serial number token_total scenery_seed width height has_gate theme has_ground".split()
RULES = "tick_rate walk_speed".split()  # The rest are stepped over, as a later server's would be.
CELL = 6144


def signed(value, bits):
    return (value + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)


class Writer:
    def __init__(self, kind):
        self.value, self.count = kind, 8

    def bits(self, value, count):
        self.value |= value % (1 << count) << self.count
        self.count += count

    def number(self, number):
        width = (number + 8).bit_length() - 1
        self.bits(1 << width - 3, width - 2)
        self.bits(number + 8, width)

    def delta(self, names, values, base):
        differences = [signed(values.get(name, 0) - base.get(name, 0), 32) for name in names]
        self.number(sum(1 << index for index, difference in enumerate(differences) if difference))
        for difference in filter(None, differences):
            self.number(2 * difference if difference > 0 else -2 * difference - 1)

    def text(self, text):
        self.number(len(text.encode()))
        for byte in text.encode():
            self.bits(byte, 8)

    def finish(self):
        return self.value.to_bytes((self.count + 7) // 8, "little")


class Reader:
    def __init__(self, data):
        self.value, self.left = int.from_bytes(data, "little"), 8 * len(data)

    def bits(self, count):
        self.left -= count
        assert self.left >= 0, "The message ends early"
        self.value, value = divmod(self.value, 1 << count)
        return value

    def number(self, order=3):
        width = order
        while not self.bits(1):
            width += 1
        return (1 << width) + self.bits(width) - (1 << order)

    def signed(self, order=3):
        number = self.number(order)
        return ~(number >> 1) if number & 1 else number >> 1

    def places(self):
        place = -1
        while self.bits(1):
            place += 1 + self.number(2)
            yield place

    def residuals(self, orders, base, age):
        rates = base.get("rates", {})
        return {name: signed(base[name] + (rates[name] * age + 8) // 16 + self.signed(order), 32)
                for name, order in orders.items() if rates.get(name)}

    def changes(self, names, values):
        """Returns whether there were any."""
        changes = [(index, self.signed()) for index in self.places()]
        for index, difference in changes:
            if index < len(names):
                values[names[index]] = signed(values[names[index]] + difference, 32)
        return bool(changes)

    def delta(self, names, base=None):
        values = {name: (base or {}).get(name, 0) for name in names}
        mask = self.number()
        for index in (index for index in range(32) if mask >> index & 1):
            difference = self.signed()
            if index < len(names):
                values[names[index]] = signed(values[names[index]] + difference, 32)
        return values

    def data(self):
        return bytes(self.bits(8) for _ in range(self.number()))


def read_tokens(reader, snapshot, before):
    west, north = snapshot["window_x"] - 12, snapshot["window_z"] - 12
    cells = [(west + place % 25, north + place // 25) for place in range(625)]
    if reader.bits(1):
        return {cell for cell in cells if reader.bits(1)}
    tokens, place = before & set(cells), 0
    for _ in range(reader.number()):
        place += reader.number()
        tokens ^= {cells[place]}
    return tokens


def window_centre(snapshot):
    return {axis: (snapshot[f"window_{axis}"] * CELL + CELL // 2) // 16 for axis in "xz"}


def read_entities(reader, snapshot, before):
    entities = {key: reader.delta(ENTITY, before[key]) for key in sorted(before) if reader.bits(1)}
    key = 0
    for _ in range(reader.number()):
        key += reader.number()
        entities[key] = reader.delta(ENTITY, window_centre(snapshot))
    return entities


def read_snapshot(reader, base, age):
    snapshot = reader.delta(MOTION, base) | reader.delta(STATE, base)
    snapshot["tokens"] = read_tokens(reader, snapshot, base["tokens"])
    snapshot["entities"] = read_entities(reader, snapshot, base["entities"])
    return snapshot


def wrap_and_measure(values, base, age, names, widths):
    for name, width in widths.items():
        values[name] %= 1 << width
    steps = {name: signed(values[name] - base.get(name, 0), widths.get(name, 32)) for name in names}
    rates = {name: (step * (65536 // age if age else 0) + 2048) // 4096 for name, step in steps.items()}
    return values | {"rates": {name: rate for name, rate in rates.items() if -32768 <= rate <= 32767}}


def read_brief_entities(reader, snapshot, before, age):
    keys = sorted(before)
    entities = {key: before[key] | reader.residuals(ENTITY_ORDERS, before[key], age) for key in keys}
    for place in reader.places():
        if not reader.changes(ENTITY, entities[keys[place]]):
            del entities[keys[place]]
    kept = {key: wrap_and_measure(entities[key], before[key], age, ENTITY_ORDERS, ENTITY_WIDTHS) for key in entities}
    return kept | {key: reader.delta(ENTITY, window_centre(snapshot)) for key in reader.places()}


def read_brief_snapshot(reader, base, age):
    snapshot = {name: base.get(name, 0) for name in MOTION + STATE}
    for names, orders in (MOTION, MOTION_ORDERS), (STATE, STATE_ORDERS):
        snapshot |= reader.residuals(orders, base, age)
        reader.changes(names, snapshot)
    snapshot["tokens"] = read_tokens(reader, snapshot, base["tokens"]) if reader.bits(1) else base["tokens"]
    snapshot["entities"] = read_brief_entities(reader, snapshot, base["entities"], age)
    return wrap_and_measure(snapshot, base, age, MOTION_ORDERS | STATE_ORDERS, MOTION_WIDTHS)


class RangeReader:
    def __init__(self, data):
        self.bytes = iter(data)
        self.low, self.high, self.window = 0, 2 ** 32 - 1, 0
        self.counts = Counter()
        for _ in range(4):
            self.window = self.window << 8 | next(self.bytes, 0)

    def bit(self, context):
        zeros, ones = self.counts[context, 0], self.counts[context, 1]
        chance = 2048 * (2 * ones + 1) // (zeros + ones + 1)
        middle = self.low + (self.high - self.low) * chance // 4096
        bit = int(self.window <= middle)
        self.low, self.high = (self.low, middle) if bit else (middle + 1, self.high)
        self.counts[context, bit] += 1
        while self.low >> 24 == self.high >> 24:
            self.low, self.high = self.low % 2 ** 24 << 8, self.high % 2 ** 24 << 8 | 255
            self.window = self.window % 2 ** 24 << 8 | next(self.bytes, 0)
        return bit

    def symbol(self, bits, *context):
        value = 0
        for place in range(bits):
            value = 2 * value + self.bit((context, place, value))
        return value


def unpack_ground(reader, sides, west, north):
    open_west, open_north = west["sides"] & 1, north["sides"] >> 1
    surface = reader.symbol(4, "surface", sides, west["surface"] if open_west else None,
                            north["surface"] if open_north else None)
    context = sides, open_west, open_north, surface > 3
    barriers = landmark = fitting = 0
    if reader.symbol(1, "has_features", context):
        barriers = reader.symbol(4, "barriers", context)
        landmark = reader.symbol(4, "landmark", context, barriers > 0)
        fitting = reader.symbol(4, "fitting", context, barriers + landmark > 0)
    ground = {"surface": surface, "floor": surface & 3, "area": surface >> 2, "east": barriers & 3,
              "south": barriers >> 2, "landmark": landmark, "fitting": fitting & 3, "side": fitting >> 2}
    if ground["fitting"] == 2:
        ground["far_end"] = reader.symbol(8, "far_end"), reader.symbol(8, "far_end")
    return ground


def unpack_maze(data, level):
    """Returns a dictionary for each cell."""
    reader, cells, blank = RangeReader(data), {}, {"sides": 0, "surface": 0, "area": 0}
    for z in range(level["height"]):
        for x in range(level["width"]):
            west, north, north_east = (cells.get(place, blank) for place in [(x - 1, z), (x, z - 1), (x + 1, z - 1)])
            sides = reader.symbol(2, "sides", west["sides"], north["sides"], north_east["sides"], west["area"] > 0,
                                  north["area"] > 0)
            ground = unpack_ground(reader, sides, west, north) if level["has_ground"] else blank
            cells[x, z] = ground | {"sides": sides}
    return list(cells.values())


class Refused(Exception):
    """Its argument is the reason's number."""


class Outsider:
    def __init__(self, port, name, password="", is_bot=True, source="127.0.0.1", offer=OFFER):
        self.offer = offer
        self.connect(port, source)
        self.sent = [0, 0]
        self.received = [0, 0]
        self.welcome = self.level = self.snapshot = self.leaders = None
        self.pieces, self.maze = b"", []
        self.snapshots, self.names, self.chat = {}, {}, []
        self.inputs = []
        self.shake_hands(name, password, is_bot)

    def connect(self, port, source):
        self.host = enet.Host(enet.Address(source.encode(), 0), 1, 2, 0, 0)
        self.peer = self.host.connect(enet.Address(b"127.0.0.1", port), 2, self.offer)
        self.next_event(enet.EVENT_TYPE_CONNECT)

    def next_packet(self):
        event = self.next_event(enet.EVENT_TYPE_RECEIVE)
        return event.channelID, event.packet.data

    def next_event(self, kind):
        deadline = time.monotonic() + 30
        while (event := self.host.service(100)).type != kind:
            assert time.monotonic() < deadline, "The server has fallen silent"
            if event.type == enet.EVENT_TYPE_DISCONNECT:
                raise Refused(event.data)
        return event

    def put(self, channel, data):
        flags = enet.PACKET_FLAG_RELIABLE if channel == RELIABLE else enet.PACKET_FLAG_UNSEQUENCED
        self.peer.send(channel, enet.Packet(bytes(data), flags))

    def shake_hands(self, name, password, is_bot):
        noise = HandshakeState(SymmetricState(CipherState(ChaChaPolyCipher()), SHA256Hash()), X25519DH())
        key_pair = X25519DH().generate_keypair()
        self.key = key_pair.public.data
        noise.initialize(XXHandshakePattern(), True, b"snowmaze" + struct.pack("<I", self.offer), s=key_pair)
        first, version, last = bytearray(), bytearray(), bytearray()
        noise.write_message(b"", first)
        self.put(RELIABLE, first)
        noise.read_message(self.next_packet()[1], version)
        assert version[:2] == struct.pack("<H", self.offer % 65536)
        self.server_key = noise.rs.data
        hello = Writer(HELLO)
        hello.delta(["colour", "is_bot"], {"is_bot": is_bot}, {})
        hello.text(name)
        hello.text(password)
        self.sealer, self.opener = noise.write_message(hello.finish(), last)
        self.put(RELIABLE, last)

    def send(self, channel, message):
        count = self.sent[channel]
        self.sent[channel] += 1
        if channel == RELIABLE:
            self.sealer.set_nonce(1 << 63 | count)
            self.put(channel, self.sealer.encrypt_with_ad(b"", struct.pack("<H", len(message)) + message))
        else:
            self.sealer.set_nonce(count)
            self.put(channel, struct.pack("<H", count % 65536) + self.sealer.encrypt_with_ad(b"", message))

    def receive(self):
        """Waits for one packet and takes in its messages."""
        channel, data = self.next_packet()
        if channel == FAST:
            self.received[FAST] += signed(struct.unpack_from("<H", data)[0] - self.received[FAST], 16)
            self.opener.set_nonce(self.received[FAST])
            self.take(Reader(self.opener.decrypt_with_ad(b"", data[2:])))
            return
        self.opener.set_nonce(1 << 63 | self.received[RELIABLE])
        self.received[RELIABLE] += 1
        plain = self.opener.decrypt_with_ad(b"", data)
        while plain:
            end = 2 + struct.unpack_from("<H", plain)[0]
            self.take(Reader(plain[2:end]))
            plain = plain[end:]

    def take(self, reader):
        kind = reader.bits(8)
        if kind == WELCOME:
            self.welcome = reader.delta(["id", "tick"]) | {"name": reader.data().decode()}
        elif kind in (SNAPSHOT, BRIEF_SNAPSHOT) and self.welcome:
            self.take_snapshot(reader, read_snapshot if kind == SNAPSHOT else read_brief_snapshot)
        elif kind == LEVEL:
            self.level, self.pieces, self.maze = reader.delta(LEVEL_FIELDS) | reader.delta(RULES), b"", []
        elif kind == MAZE:
            self.maze += [{"sides": byte >> shift & 3} for byte in reader.data() for shift in (0, 2, 4, 6)]
        elif kind == PACKED_MAZE:
            self.pieces += (piece := reader.data())
            if len(piece) < 1024:
                self.maze = unpack_maze(self.pieces, self.level)
        elif kind == PROFILE:
            player = reader.delta(["id"]) | reader.delta(["colour", "is_bot"])
            self.names[player["id"]] = reader.data().decode()
        elif kind == LEADERBOARD:
            self.leaders = [reader.delta(["level", "time_ms"]) | {"name": reader.data().decode()}
                            for _ in range(reader.number())]
        elif kind == EVENT and reader.delta(["kind"])["kind"] == 2:
            self.chat.append(reader.data().decode())

    def take_snapshot(self, reader, read):
        near = (self.snapshot or self.welcome)["tick"]
        tick = near + signed(reader.bits(16) - near, 16)
        age = reader.number()
        base = self.snapshots[tick - age] if age else {"tokens": set(), "entities": {}}
        self.snapshot = self.snapshots[tick] = read(reader, base, age) | {"tick": tick}

    def is_open(self, x, z, side):
        """`side` is 0 to 3 for north, east, south and west."""
        x, z = x - (side == 3), z - (side == 0)
        index = z * self.level["width"] + x
        return x >= 0 and z >= 0 and bool(self.maze[index]["sides"] >> (side % 2 == 0) & 1)

    def send_inputs(self):
        """Sends those that the server has not confirmed, and confirms the newest snapshot."""
        first = self.snapshot["next"] + self.snapshot["waiting"]
        writer = Writer(INPUTS)
        writer.bits(self.snapshot["tick"], 16)
        writer.bits(first, 16)
        writer.bits(1, 1)
        base = {"seen": self.snapshot["tick"]}
        for values in self.inputs[first:first + 32]:
            writer.bits(1, 1)
            writer.delta(INPUT, values, base)
            base = values | {"seen": values["seen"] + 1}
        writer.bits(0, 1)
        self.send(FAST, writer.finish())

    def play(self, ticks, **values):
        """Returns when the server has played them all."""
        self.inputs += [values | {"epoch": self.snapshot["epoch"], "seen": self.snapshot["tick"]}] * ticks
        self.run_until(lambda: self.snapshot["next"] == len(self.inputs))

    def say(self, text):
        writer = Writer(CHAT)
        writer.text(text)
        self.send(RELIABLE, writer.finish())

    def run_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "It has not come about"
            self.receive()
            if self.snapshot:
                self.send_inputs()
