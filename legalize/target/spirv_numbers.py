"""The numbers of the SPIR-V specification that we use, under its names."""

from __future__ import annotations

from enum import IntEnum


class Opcode(IntEnum):
    Name = 5
    String = 7
    Line = 8
    Extension = 10
    ExtInstImport = 11
    ExtInst = 12
    MemoryModel = 14
    EntryPoint = 15
    ExecutionMode = 16
    Capability = 17
    TypeVoid = 19
    TypeBool = 20
    TypeInt = 21
    TypeFloat = 22
    TypeVector = 23
    TypeArray = 28
    TypeStruct = 30
    TypePointer = 32
    TypePipe = 38
    Constant = 43
    ConstantComposite = 44
    ConstantNull = 46
    SpecConstantOp = 52
    Function = 54
    FunctionCall = 57
    Variable = 59
    Load = 61
    Store = 62
    CopyMemorySized = 64
    PtrAccessChain = 67
    InBoundsPtrAccessChain = 70
    Decorate = 71
    CompositeExtract = 81
    CompositeInsert = 82
    ImageQueryFormat = 101
    ImageQueryOrder = 102
    Bitcast = 124
    IAdd = 128
    Select = 169
    AtomicExchange = 229
    AtomicXor = 242
    Phi = 245
    LoopMerge = 246
    SelectionMerge = 247
    Label = 248
    Branch = 249
    BranchConditional = 250
    Switch = 251
    ReturnValue = 254
    SizeOf = 321
    ExecutionModeId = 331
    GroupNonUniformElect = 333
    GroupNonUniformQuadSwap = 366
    CopyLogical = 400
    PtrEqual = 401
    PtrDiff = 403
    AtomicFMinEXT = 5614
    AtomicFMaxEXT = 5615
    AtomicFAddEXT = 6035


class AddressingModel(IntEnum):
    Physical64 = 2


class Capability(IntEnum):
    Float16Buffer = 8
    Float16 = 9
    Float64 = 10
    Int64 = 11
    Int64Atomics = 12
    Int8 = 39
    SubgroupDispatch = 58
    NamedBarrier = 59
    PipeStorage = 60
    GroupNonUniform = 61
    GroupNonUniformQuad = 68
    AtomicFloat64MinMaxEXT = 5613
    FloatControls2 = 6029
    AtomicFloat64AddEXT = 6034


class Decoration(IntEnum):
    RelaxedPrecision = 0
    CPacked = 10
    BuiltIn = 11
    Uniform = 26
    UniformId = 27
    SaturatedConversion = 28
    FPRoundingMode = 39
    FPFastMathMode = 40
    LinkageAttributes = 41
    NoContraction = 42
    Alignment = 44
    NoSignedWrap = 4469
    NoUnsignedWrap = 4470
    NonUniform = 5300
    UserSemantic = 5635
    FunctionRoundingModeINTEL = 5822
    FunctionDenormModeINTEL = 5823
    FunctionFloatingPointModeINTEL = 6080
    FPMaxErrorDecorationINTEL = 6170
    CacheControlLoadINTEL = 6442
    CacheControlStoreINTEL = 6443


class LinkageType(IntEnum):
    Import = 1


class ExecutionMode(IntEnum):
    ContractionOff = 31
    Initializer = 33
    Finalizer = 34
    SubgroupSize = 35
    SubgroupsPerWorkgroup = 36
    DenormPreserve = 4459
    DenormFlushToZero = 4460
    RoundingModeRTZ = 4463
    RoundingModeRTPINTEL = 5620
    RoundingModeRTNINTEL = 5621
    FloatingPointModeALTINTEL = 5622
    FloatingPointModeIEEEINTEL = 5623
    FPFastMathDefault = 6028


class StorageClass(IntEnum):
    Workgroup = 4
    CrossWorkgroup = 5
    Function = 7


class Scope(IntEnum):
    CrossDevice = 0
    Device = 1
    Workgroup = 2
    Subgroup = 3
    Invocation = 4


class GroupOperation(IntEnum):
    Reduce = 0
    InclusiveScan = 1
    ExclusiveScan = 2
    ClusteredReduce = 3


class MemorySemantics(IntEnum):
    """Bits of a mask."""

    Acquire = 0x2
    Release = 0x4
    AcquireRelease = 0x8
    SequentiallyConsistent = 0x10
    WorkgroupMemory = 0x100
    CrossWorkgroupMemory = 0x200
    ImageMemory = 0x800


def through(first: int, last: int) -> range:
    """The specification numbers a family in a row."""
    return range(first, last + 1)
