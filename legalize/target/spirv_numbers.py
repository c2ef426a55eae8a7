"""The numbers of the SPIR-V specification that we use, under its names."""

from __future__ import annotations

from enum import IntEnum


class Opcode(IntEnum):
    SourceContinued = 2
    Source = 3
    SourceExtension = 4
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
    TypeSampledImage = 27
    TypeArray = 28
    TypeStruct = 30
    TypePointer = 32
    TypeFunction = 33
    TypePipe = 38
    Constant = 43
    ConstantComposite = 44
    ConstantNull = 46
    SpecConstantTrue = 48
    SpecConstantFalse = 49
    SpecConstant = 50
    SpecConstantComposite = 51
    SpecConstantOp = 52
    Function = 54
    FunctionParameter = 55
    FunctionEnd = 56
    FunctionCall = 57
    Variable = 59
    Load = 61
    Store = 62
    CopyMemorySized = 64
    AccessChain = 65
    InBoundsAccessChain = 66
    PtrAccessChain = 67
    GenericPtrMemSemantics = 69
    InBoundsPtrAccessChain = 70
    Decorate = 71
    VectorExtractDynamic = 77
    VectorInsertDynamic = 78
    CompositeExtract = 81
    CompositeInsert = 82
    ImageSampleExplicitLod = 88
    ImageRead = 98
    ImageWrite = 99
    ImageQueryFormat = 101
    ImageQueryOrder = 102
    ImageQuerySizeLod = 103
    ImageQuerySize = 104
    ImageQueryLevels = 106
    ImageQuerySamples = 107
    ConvertPtrToU = 117
    PtrCastToGeneric = 121
    GenericCastToPtr = 122
    GenericCastToPtrExplicit = 123
    Bitcast = 124
    IAdd = 128
    SMod = 139
    FMod = 141
    VectorTimesScalar = 142
    Select = 169
    BitCount = 205
    AtomicLoad = 227
    AtomicStore = 228
    AtomicExchange = 229
    AtomicCompareExchange = 230
    AtomicIIncrement = 232
    AtomicIDecrement = 233
    AtomicXor = 242
    Phi = 245
    LoopMerge = 246
    SelectionMerge = 247
    Label = 248
    Branch = 249
    BranchConditional = 250
    Switch = 251
    Return = 253
    ReturnValue = 254
    ReadPipe = 274
    WritePipe = 275
    ReservedReadPipe = 276
    ReservedWritePipe = 277
    ReserveReadPipePackets = 278
    ReserveWritePipePackets = 279
    CommitReadPipe = 280
    CommitWritePipe = 281
    IsValidReserveId = 282
    GetNumPipePackets = 283
    GetMaxPipePackets = 284
    GroupReserveReadPipePackets = 285
    GroupReserveWritePipePackets = 286
    GroupCommitReadPipe = 287
    GroupCommitWritePipe = 288
    EnqueueMarker = 291
    NoLine = 317
    SizeOf = 321
    ExecutionModeId = 331
    GroupNonUniformElect = 333
    GroupNonUniformQuadBroadcast = 365
    GroupNonUniformQuadSwap = 366
    CopyLogical = 400
    PtrEqual = 401
    PtrDiff = 403
    GroupNonUniformRotateKHR = 4431
    ConstantFunctionPointerINTEL = 5600
    AtomicFMinEXT = 5614
    AtomicFMaxEXT = 5615
    AtomicFAddEXT = 6035


class AddressingModel(IntEnum):
    Physical64 = 2


class Capability(IntEnum):
    Shader = 1
    Linkage = 5
    Kernel = 6
    Float16Buffer = 8
    Float16 = 9
    Float64 = 10
    Int64 = 11
    Int64Atomics = 12
    Int16 = 22
    Int8 = 39
    SubgroupDispatch = 58
    NamedBarrier = 59
    PipeStorage = 60
    GroupNonUniform = 61
    GroupNonUniformQuad = 68
    AtomicFloat64MinMaxEXT = 5613
    GroupNonUniformRotateKHR = 6026
    FloatControls2 = 6029
    AtomicFloat64AddEXT = 6034
    GlobalVariableDecorationsINTEL = 6146


class Decoration(IntEnum):
    RelaxedPrecision = 0
    SpecId = 1
    CPacked = 10
    BuiltIn = 11
    Constant = 22
    Uniform = 26
    UniformId = 27
    SaturatedConversion = 28
    FuncParamAttr = 38
    FPRoundingMode = 39
    FPFastMathMode = 40
    LinkageAttributes = 41
    NoContraction = 42
    Alignment = 44
    MaxByteOffset = 45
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
    Export = 0
    Import = 1


class ExecutionMode(IntEnum):
    LocalSize = 17
    LocalSizeHint = 18
    VecTypeHint = 30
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
    Generic = 8


class Scope(IntEnum):
    CrossDevice = 0
    Device = 1
    Workgroup = 2
    Subgroup = 3
    Invocation = 4


class LoopControl(IntEnum):
    Unroll = 1
    DontUnroll = 2
    PartialCount = 0x100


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


class ImageOperands(IntEnum):
    """Bits of a mask."""

    SignExtend = 0x1000
    ZeroExtend = 0x2000


#: `HostAccessINTEL`, `InitModeINTEL` and `ImplementInCSRINTEL` as SYCL's compilers number them.
#: Their extension never became part of the specification.
DEVICE_GLOBAL_DECORATIONS = (6147, 6148, 6149)


def through(first: int, last: int) -> range:
    """The specification numbers a family in a row."""
    return range(first, last + 1)
