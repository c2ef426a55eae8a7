"""Written by tools/derive_coefficients.py; do not edit. In each polynomial, `0 <= t < 1`."""

from fractions import Fraction

from .fixed_point import Polynomial

# fmt: off
PI = Fraction(0x3243f6a8885a308d313198a2e03707345, 2**128)
LN_2 = Fraction(0xb17217f7d1cf79abc9e3b39803f2f6af, 2**128)
LOG10_2 = Fraction(0x4d104d427de7fbcc47c4acd605be48bc, 2**128)
LOG2_E = Fraction(0x171547652b82fe1777d0ffda0d23a7d12, 2**128)
LOG2_10 = Fraction(0x35269e12f346e2bf924afdbfd36bf6d33, 2**128)
TWO_OVER_PI = Fraction(int(
    "a2f9836e4e441529fc2757d1f534ddc0db6295993c439041fe5163abdebbc561b7246e3a424dd2e0"
    "06492eea09d1921cfe1deb1cb129a73ee88235f52ebb4484e99c7026b45f7e413991d639835339f4"
    "9c845f8bbdf9283b1ff897ffde05980fef2f118b5a0a6d1f6d367ecf27cb09b74f463f669e5fea2d"
    "7527bac7ebe5f17b3d0739f78a5292ea6bfb5fb11f8d5d0856033046fc7b6babf0cfbc209af4361d"
, 16), 2**1280)

#: 1 / sqrt(1 - t / 2**16); within 2**-62.
INVERSE_SQRT = Polynomial(63, (
    (
        0x8000000000000000, 0x400000000000, 0x30000000, 0x2800,
    ),
))

#: cbrt((1 + t) * 2**piece); within 2**-56.
CUBE_ROOT = Polynomial(62, (
    (
        0x4000000000000020, 0x155555555554f0e3, -0x71c71c71c3d4b32, 0x3f35ba776a451fa,
        -0x2a23d19201fbe26, 0x1ee70fe302a3370, -0x1808fdf5577e4f3, 0x13748afb95643b5,
        -0x1033cffa70a0b02, 0xdc1b61d930aed4, -0xbc51e1c07a509b, 0x9f2661206d4b28,
        -0x80a11a4895b27b, 0x5f31b6f916108d, -0x3d5dc08f38b409, 0x20ab0338b8c7e5,
        -0xd8829ef0abab7, 0x409d398f92054, -0xc416e77aad21, 0x11a7639796f9,
    ),
    (
        0x50a28be635ca2bb1, 0x1ae0d94cbc983aa0, -0x8f59dc43e9b72de, 0x4fa3b341524d097,
        -0x3517ccbe5b5ce8e, 0x26ef5048f8c5cae, -0x1e4848bf7e783d8, 0x18831741609748a,
        -0x1469ea8a4e3b625, 0x1155140c25e8717, -0xed44a51b42f265, 0xc8842e72355498,
        -0xa21011d1d701dd, 0x77efeaa4e624f6, -0x4d510c26cc1f21, 0x2928bc4ffb952f,
        -0x110c92a95a45ed, 0x5168a32b0e493, -0xf70ea7f65ccd, 0x163e12c8a11f,
    ),
    (
        0x6597fa94f5b8f23e, 0x21dd5386fc925be6, -0xb49c68253ddae44, 0x6456e48564c5d39,
        -0x42e4983adee00d9, 0x310e073a3ecd212, -0x262744196e07491, 0x1ee21e797871282,
        -0x19b83de6070fb69, 0x15d65e4d0dfe251, -0x12af06aca8d635e, 0xfca27ef4ac2e93,
        -0xcc2fb135409399, 0x971c82c48db3b3, -0x6169ad5963fee2, 0x33db74792ae982,
        -0x157b046b8f8f0f, 0x66918ec6edaf6, -0x13745cb199cb6, 0x1c06153927d0,
    ),
))

#: (2**r - 1) / r, where t = r + 1/2; within 2**-59.
EXP2_SLOPE = Polynomial(63, (
    (
        0x4afb0ccc06219b7a, 0x187d004a215f1de7, 0x57dad7e84b74564, 0xef3e07456a34b8,
        0x20c577a1f10aeb, 0x3c0f4fef41d0f, 0x5e8cab8a2807, 0x826dac90c56,
        0xa0056af34c, 0xb202812b3, 0xa72a1e9b, 0xe251499,
    ),
))

#: log2((1 + s) / (1 - s)) / s, where t = 32 * s**2; within 2**-57.
LOG2 = Polynomial(62, (
    (
        0xb8aa3b295c17f0ad, 0x1ec709dc3a047da, 0x93bb628771bc5, 0x34c2ec5adaa9,
        0x1484afb5efd, 0x8650b31a7, 0x388d9b93, 0x1b59f8d,
    ),
))

#: log2((1 + s) / (1 - s)) / s, where t = 32 * s**2; within 2**-69.
LOG2_PRECISE = Polynomial(75, (
    (
        0x171547652b82fe1777cb, 0x3d8e13b87407faede3, 0x12776c50ef9bf454b, 0x6985d8a9ec04e3c,
        0x2909627abce860, 0x10c9a85828ff2, 0x71a3b2a7ec5, 0x3141b30115,
        0x158b8f61d, 0xb1f0f73,
    ),
))

#: sin(r * pi / 2) / r and cos(r * pi / 2), where t = 4 * r**2; within 2**-58.
SINE_AND_COSINE = Polynomial(62, (
    (
        0x6487ed5110b4611a, -0xa55de7312df295e, 0x519af19dd6ab65, -0x132d2cce62ac2,
        0x2a0f0690b98, -0x3c60e96a0, 0x3d1dda2, -0x2d8b7,
    ),
    (
        0x4000000000000000, -0x13bd3cc9be45de48, 0x103c1f081b5aac3, -0x5574f1f8f243e,
        0xf0fa8341aaf, -0x1a6d1ec790, 0x1f9cc411, -0x1b264c,
    ),
))

#: atan(s) / (s * pi), where t = s**2; within 2**-59.
ARCTANGENT = Polynomial(65, (
    (
        0xa2f9836e4e4414eb, -0x36532bcf6f6b2d1d, 0x20984d7c7590164c, -0x17483758c9c26c9a,
        0x121bb9419e02a84b, -0xed0dd232a58dc6f, 0xc895572635e69f1, -0xadd4f9a52387996,
        0x9955e200de0c696, -0x88f843fb988bf33, 0x7b123e9421b2b86, -0x6dd8c8870dabf2c,
        0x5f349513db1747d, -0x4d728ad377cbc0a, 0x38b08dd0883220e, -0x23a817b29ed908a,
        0x125a9b886960a76, -0x7504e15a661417, 0x218475247bcd4a, -0x619355b1f6401,
        0x86e8f09a950d,
    ),
))

#: erf(t) / t, and then erf(piece + t); within 2**-57.
ERF = Polynomial(62, (
    (
        0x48375d410a6db437, 0x28a3, -0x1812746b038af896, 0x2d6ac70,
        0x738bc86416406d1, 0x36339afac, -0x1b82d0192582d80, 0xbf6d4afc3e,
        0x55938fad4b6626, 0xb58a5deb47e, -0xe1ddc6c4d2425, 0x3593bb32f1d7,
        0x1ae1067b241dc, 0x4e79f503dbc3, -0x7863be56679c, 0x1bb25902de39,
        0x5718678742, -0x9eb9130445,
    ),
    (
        0x35eecf4e8211159e, 0x1a911f096fbbfc2d, -0x1a911f096faa9fc0, 0x8db0a5877a515d3,
        0x46d852c7fb8322d, -0x46d852fd28a7cd9, 0x4b918a2c45cdc8, 0xf84aac1bd9f3df,
        -0x4e407c4f10b55c, -0x1ef057a79692c4, 0x143a39204e3119, 0x121556b8fd731,
        -0x2ddb7252f5c07, -0x2a8298b3a5a3, 0xca851ffa3b46, -0x5593f1c6d8ea,
        0x100cb7c74f0d, -0x1305d37a852,
    ),
    (
        0x3fb35c284f2bc669, 0x1529b9e8cf999c2, -0x2a5373d19efd7fa, 0x31615c7485effe1,
        -0x23458b2de1771fe, 0xd6739f758caed0, 0x78653be8fb121, -0x375c3d3d2e7015,
        0x1a11fa47c8e1c7, -0xd4a6825a5e45, -0x448036907101c, 0x1a70e7aa7b5c8,
        0x27d2e4e7de3b, -0x57ca2f0b4ecf, 0x204ecbb1aa35, -0x4a118412eff,
        -0x2916999a2d, 0x18353e5366,
    ),
    (
        0x3fffa358826bf2f7, 0x24811d3746628, -0x6d8357a5d2234, 0xcedba58e62b10,
        -0x111c85b1abb2ff, 0x10a7b55134c5fd, -0xc1791912e2a25, 0x6662c724c6ea3,
        -0x23548d39bac3e, 0x3a4b18ed740f, 0x419540a32baa, -0x2d68dee04562,
        0xcdd0714c6ce, 0x6f05ac2103, -0x1f014e7e2a1, 0xd3cfee26df,
        -0x2cd60b5742, 0x42441afe5,
    ),
    (
        0x3fffffef7222ec43, 0x8858a44578, -0x221629116eb, 0x580e94c5158,
        -0xa4c0716aa23, 0xed2f8bf2c36, -0x11050739a876, 0xfebf0045824,
        -0xc4679209fac, 0x7d15f8c4c3a, -0x413eeca034a, 0x1b27fdc2dc7,
        -0x875885a174, 0x19f5d80c5f, 0x20f98861, -0x1e2b89376,
        0x90a008cb, -0x10130e00,
    ),
    (
        0x3fffffffff93cf96, 0x44ebd3c, -0x1589b22a, 0x465b67bd,
        -0xa8b694aa, 0x13c514ac8, -0x1e230bbf2, 0x2656f8aa5,
        -0x2970d9cbd, 0x2681843a6, -0x1eeedf19d, 0x1571f4561,
        -0xcacd0589, 0x638b1743, -0x26cb77f7, 0xb2a1a0b,
        -0x216dccd, 0x3066b8,
    ),
))

#: erfc(x) * exp(x**2) / (1 - t), where t = x / (x + 4); within 2**-59.
ERFC = Polynomial(62, (
    (
        0x4000000000000007, -0xe0dd750429b6f140, 0x1fe4515f7acab9d06, -0x32bd2948e41fa250e,
        0x397a155e9b3a2aa58, -0x2c87450534a3ec224, 0x13dcc207bbee3fdf2, -0x737823ef07a2255,
        -0x4d7c6309dedc5b58, 0x18aeb105cd851732, 0x1110fbf39af0e79b, -0x9972761cbb3d389,
        -0x2ce9a75bfb30bd0, -0x2cb7e0badcfba0f, 0xd31067be11dfb80, -0x13a0cd1fa9342b0e,
        0x18587300481ed7f6, -0x196cba643f7acca3, 0x138d4bd2b26e633a, -0xa46ec2b0f611533,
        0x37d6a911cf0bc43, -0xb1263a243faa4b, 0xf9b6c793033eb,
    ),
))

#: gamma(z) * e**z / z**(z - 1/2), where t = 2 / z; within 2**-56.
STIRLING = Polynomial(62, (
    (
        0xa06c98ffb1382cc4, 0x6af310aa7623070, 0x23a65ae38b818f, -0xdc3c980801f0c,
        -0x96c8eaa45b52, 0x10195f8f88d09, 0xb88d41c7bbc, -0x311f6142ad4e,
        0x15cd46ec3, 0xa4a36291189, 0x11a34bc4585e, -0x2816e75e0f42,
        0x25cf916512ff, -0x15c4154db8fd, 0x800bdf9397e, -0x1bfb7da229d,
        0x2ca3480011,
    ),
))

#: log(gamma(x)) / ((x - 1) * (x - 2)), where x = (1 + t) * 2**(piece - 1); within 2**-58.
LOG_GAMMA = Polynomial(63, (
    (
        0x61af0184d35e9ae2, -0x254edb3ff146fc20, 0x16f874b26e8dcc17, -0x10c5b7d33adda83d,
        0xd45e16a7e51a6ee, -0xaffea6638531d87, 0x965217bbbed905e, -0x832f3fdab326cb9,
        0x74598fe23e143c9, -0x6875dc91c118fe4, 0x5e86f61f78f1259, -0x558ff743cedd716,
        0x4c53d86db0f30ab, -0x41708fc7af31d14, 0x3413c1ea281522f, -0x24eebc4aa3ba2b6,
        0x165a41ffef13f3b, -0xb0703a4e2b33b7, 0x434593e4ba2b66, -0x126f54761c582a,
        0x33642c44d0ea2, -0x4423ac2cab73,
    ),
    (
        0x49e233f1bed863cb, -0x1f6465978d46cbaf, 0x13e54520480c6a5b, -0xebd1f3542f096ef,
        0xbce7ce1c3a71d7a, -0x9e58fc174000e11, 0x88aa993d1c32a37, -0x78601b03e64f239,
        0x6b9f29be4003e81, -0x614a41ee85cf99e, 0x588dd8193fa920f, -0x508c689350be96e,
        0x482427d8c2bbda0, -0x3e0b0a5515599d1, 0x317d36a3ab52afe, -0x2327fce00bab87a,
        0x154d8bde1b1a881, -0xa84bb5b102e4c2, 0x4034cd10cd0609, -0x119a4657cd431d,
        0x31166526db6c9, -0x4119e409d812,
    ),
    (
        0x361dcc0e41279c26, -0x19ae6509ea10845a, 0x10e0c9df29242fbd, -0xcae7111d09babf0,
        0xa3cba4209d58fe7, -0x8a289039a009137, 0x77fae9093a38fd6, -0x6a5a21fa22dbaff,
        0x5fb2915ad7cb05d, -0x570f19e3edb6e89, 0x4fb8570dc5bba4e, -0x48ea207285f771c,
        0x419ea260f88c26c, -0x38a8a9e76e2b335, 0x2d557f5f7d61e0f, -0x20474be6bf97a29,
        0x13978140a576478, -0x9af6d4b56ee695, 0x3b2bfe3ee6038d, -0x103b9d6c115f95,
        0x2d4a2359bf922, -0x3c1627e3bf57,
    ),
))
