// Written by src/codegen/generate.py: edit the tables there.
// clang-format off
#pragma once

#include <shaderkit/generated/rule_table.hpp>
#include <shaderkit/opt/rule_matcher.hpp>

namespace shaderkit {

/// The rules that need no option.
inline bool find_rule(rule_matcher& m) {
    const rule_operands v = m.root_operands();
    switch (m.root_code()) {
    case op::iadd: {
        switch (v[1].code) {
        case op::constant: {
            if (m.literal(v[1]) == 0x0) {
                if (m.fires(17, 0)) return true; // iadd_zero
            }
            switch (v[0].code) {
            case op::iadd: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(66, 0)) return true; // iadd_constants
                }
            } break;
            case op::isub: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[0].code == op::constant) {
                    if (m.fires(75, 0)) return true; // iadd_to_difference
                }
            } break;
            case op::select: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(524, 0)) return true; // iadd_of_choice
                    }
                }
            } break;
            default: break;
            }
        } break;
        case op::ineg: {
            if (m.fires(54, 1)) return true; // iadd_negated
        } break;
        case op::isub: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(61, 1)) return true; // undo_isub
        } break;
        case op::imul: {
            const rule_operands v1 = m.operands(v[1]);
            if (v1[1].code == op::constant) {
                if (v[0].code == op::imul) {
                    const rule_operands v0 = m.operands(v[0]);
                    if (v0[1].code == op::constant) {
                        if (v0[0] == v1[0] && m.fires(80, 0)) return true; // iadd_multiples
                    }
                }
                if (v[0] == v1[0] && m.fires(81, 1)) return true; // iadd_to_multiple
            }
            if (v[0].code == op::imul) {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[0] == v1[0] && m.fires(82, 0)) return true; // iadd_common_factor
                if (v0[1] == v1[0] && m.fires(82, 2)) return true; // iadd_common_factor
                if (v0[0] == v1[1] && m.fires(82, 16)) return true; // iadd_common_factor
                if (v0[1] == v1[1] && m.fires(82, 18)) return true; // iadd_common_factor
            }
        } break;
        case op::iadd: {
            const rule_operands v1 = m.operands(v[1]);
            if (v1[1].code == op::constant) {
                if (m.fires(86, 1)) return true; // iadd_offset_last
            }
        } break;
        case op::bitcast: {
            if (m.fires(157, 1)) return true; // iadd_of_cast
        } break;
        default: break;
        }
        switch (v[0].code) {
        case op::ineg: {
            if (m.fires(54, 0)) return true; // iadd_negated
        } break;
        case op::isub: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(61, 0)) return true; // undo_isub
        } break;
        case op::imul: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1].code == op::constant) {
                if (v0[0] == v[1] && m.fires(81, 0)) return true; // iadd_to_multiple
            }
        } break;
        case op::iadd: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1].code == op::constant) {
                if (m.fires(86, 0)) return true; // iadd_offset_last
            }
        } break;
        case op::bitcast: {
            if (m.fires(157, 0)) return true; // iadd_of_cast
        } break;
        default: break;
        }
    } break;
    case op::ior: {
        switch (v[1].code) {
        case op::constant: {
            switch (m.literal(v[1])) {
            case 0x0: {
                if (m.fires(18, 0)) return true; // ior_zero
            } break;
            case 0xffff: {
                if (m.fires(44, 0)) return true; // ior_all_ones
            } break;
            default: break;
            }
            switch (v[0].code) {
            case op::ior: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(69, 0)) return true; // ior_constants
                }
            } break;
            case op::iand: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(113, 0)) return true; // ior_sets_cleared_bits
                }
            } break;
            case op::select: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(527, 0)) return true; // ior_of_choice
                    }
                }
            } break;
            default: break;
            }
        } break;
        case op::inot: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[0] && m.fires(105, 0)) return true; // ior_complement
            if (v[0].code == op::inot) {
                if (m.fires(108, 0)) return true; // ior_de_morgan
            }
        } break;
        case op::ior: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(106, 1)) return true; // ior_again
            if (v[0] == v1[0] && m.fires(106, 3)) return true; // ior_again
        } break;
        case op::iand: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(107, 1)) return true; // ior_absorbs
            if (v[0] == v1[0] && m.fires(107, 3)) return true; // ior_absorbs
            if (v1[1].code == op::constant) {
                if (v[0].code == op::iand) {
                    const rule_operands v0 = m.operands(v[0]);
                    if (v0[1].code == op::constant) {
                        if (v0[0] == v1[0] && m.fires(109, 0)) return true; // ior_two_masks
                    }
                }
            }
            if (v[0].code == op::iand) {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[0] == v1[0] && m.fires(110, 0)) return true; // ior_common_mask
                if (v0[1] == v1[0] && m.fires(110, 2)) return true; // ior_common_mask
                if (v0[0] == v1[1] && m.fires(110, 16)) return true; // ior_common_mask
                if (v0[1] == v1[1] && m.fires(110, 18)) return true; // ior_common_mask
            }
        } break;
        case op::bitcast: {
            if (m.fires(168, 1)) return true; // ior_of_cast
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(104, 0)) return true; // ior_self
        switch (v[0].code) {
        case op::inot: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && m.fires(105, 1)) return true; // ior_complement
        } break;
        case op::ior: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(106, 0)) return true; // ior_again
            if (v0[0] == v[1] && m.fires(106, 2)) return true; // ior_again
        } break;
        case op::iand: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(107, 0)) return true; // ior_absorbs
            if (v0[0] == v[1] && m.fires(107, 2)) return true; // ior_absorbs
        } break;
        case op::bitcast: {
            if (m.fires(168, 0)) return true; // ior_of_cast
        } break;
        default: break;
        }
    } break;
    case op::ixor: {
        switch (v[1].code) {
        case op::constant: {
            switch (m.literal(v[1])) {
            case 0x0: {
                if (m.fires(19, 0)) return true; // ixor_zero
            } break;
            case 0xffff: {
                if (m.fires(45, 0)) return true; // ixor_all_ones
            } break;
            default: break;
            }
            if (v[0].code == op::ixor) {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(70, 0)) return true; // ixor_constants
                }
            }
        } break;
        case op::ixor: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(96, 1)) return true; // undo_ixor
            if (v[0] == v1[0] && m.fires(96, 3)) return true; // undo_ixor
        } break;
        case op::bitcast: {
            if (m.fires(170, 1)) return true; // ixor_of_cast
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(48, 0)) return true; // ixor_self
        switch (v[0].code) {
        case op::ixor: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(96, 0)) return true; // undo_ixor
            if (v0[0] == v[1] && m.fires(96, 2)) return true; // undo_ixor
        } break;
        case op::bitcast: {
            if (m.fires(170, 0)) return true; // ixor_of_cast
        } break;
        default: break;
        }
    } break;
    case op::shl: {
        switch (v[1].code) {
        case op::constant: {
            if (m.literal(v[1]) == 0x0) {
                if (m.fires(20, 0)) return true; // shl_zero
            }
            switch (v[0].code) {
            case op::imul: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(79, 0)) return true; // shl_product
                }
            } break;
            case op::shl: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(114, 0)) return true; // shl_everything_out
                    if (m.fires(115, 0)) return true; // shl_twice
                }
            } break;
            case op::iand: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(120, 0)) return true; // shl_drops_cleared_bits
                }
            } break;
            case op::ushr: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1] == v[1] && m.fires(127, 0)) return true; // clear_low_bits
            } break;
            case op::sshr: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1] == v[1] && m.fires(128, 0)) return true; // clear_low_bits_signed
            } break;
            case op::select: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(528, 0)) return true; // shl_of_choice
                    }
                }
            } break;
            default: break;
            }
        } break;
        case op::bitcast: {
            if (m.fires(175, 0)) return true; // shl_by_cast
        } break;
        default: break;
        }
        switch (v[0].code) {
        case op::constant: {
            if (m.literal(v[0]) == 0x0) {
                if (m.fires(27, 0)) return true; // shl_of_zero
            }
        } break;
        case op::bitcast: {
            if (m.fires(174, 0)) return true; // shl_of_cast
        } break;
        default: break;
        }
    } break;
    case op::ushr: {
        switch (v[1].code) {
        case op::constant: {
            if (m.literal(v[1]) == 0x0) {
                if (m.fires(21, 0)) return true; // ushr_zero
            }
            switch (v[0].code) {
            case op::ushr: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(116, 0)) return true; // ushr_twice
                }
            } break;
            case op::iand: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(124, 0)) return true; // ushr_drops_cleared_bits
                }
            } break;
            case op::shl: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1] == v[1] && m.fires(126, 0)) return true; // clear_high_bits
            } break;
            default: break;
            }
        } break;
        case op::bitcast: {
            if (m.fires(178, 0)) return true; // ushr_by_cast
        } break;
        default: break;
        }
        switch (v[0].code) {
        case op::constant: {
            if (m.literal(v[0]) == 0x0) {
                if (m.fires(28, 0)) return true; // ushr_of_zero
            }
        } break;
        case op::bitcast: {
            if (m.fires(177, 0)) return true; // ushr_of_cast
        } break;
        default: break;
        }
    } break;
    case op::sshr: {
        switch (v[1].code) {
        case op::constant: {
            if (m.literal(v[1]) == 0x0) {
                if (m.fires(22, 0)) return true; // sshr_zero
            }
            if (v[0].code == op::sshr) {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(117, 0)) return true; // sshr_twice
                }
            }
        } break;
        case op::bitcast: {
            if (m.fires(181, 0)) return true; // sshr_by_cast
        } break;
        default: break;
        }
        switch (v[0].code) {
        case op::constant: {
            if (m.literal(v[0]) == 0x0) {
                if (m.fires(29, 0)) return true; // sshr_of_zero
            }
        } break;
        case op::bitcast: {
            if (m.fires(180, 0)) return true; // sshr_of_cast
        } break;
        default: break;
        }
    } break;
    case op::umax: {
        switch (v[1].code) {
        case op::constant: {
            if (m.literal(v[1]) == 0x0) {
                if (m.fires(23, 0)) return true; // umax_zero
            }
            switch (v[0].code) {
            case op::umax: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(72, 0)) return true; // umax_constants
                }
            } break;
            case op::umin: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(136, 0)) return true; // uclamp_from_max
                }
            } break;
            default: break;
            }
        } break;
        case op::umax: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(133, 1)) return true; // umax_again
            if (v[0] == v1[0] && m.fires(133, 3)) return true; // umax_again
        } break;
        case op::umin: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(134, 1)) return true; // umax_absorbs
            if (v[0] == v1[0] && m.fires(134, 3)) return true; // umax_absorbs
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(132, 0)) return true; // umax_self
        switch (v[0].code) {
        case op::umax: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(133, 0)) return true; // umax_again
            if (v0[0] == v[1] && m.fires(133, 2)) return true; // umax_again
        } break;
        case op::umin: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(134, 0)) return true; // umax_absorbs
            if (v0[0] == v[1] && m.fires(134, 2)) return true; // umax_absorbs
        } break;
        default: break;
        }
    } break;
    case op::imul: {
        switch (v[1].code) {
        case op::constant: {
            switch (m.literal(v[1])) {
            case 0x0: {
                if (m.fires(24, 0)) return true; // imul_zero
            } break;
            case 0x1: {
                if (m.fires(35, 0)) return true; // imul_one
            } break;
            case 0xffff: {
                if (m.fires(41, 0)) return true; // imul_minus_one
            } break;
            default: break;
            }
            switch (v[0].code) {
            case op::ineg: {
                if (m.fires(56, 0)) return true; // imul_negated_by_constant
            } break;
            case op::imul: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(67, 0)) return true; // imul_constants
                }
            } break;
            case op::shl: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(78, 0)) return true; // imul_shifted
                }
            } break;
            case op::iadd: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(87, 0)) return true; // imul_offset_last
                }
            } break;
            case op::ushr: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(93, 0)) return true; // round_down_by_shift
                }
            } break;
            case op::select: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(525, 0)) return true; // imul_of_choice
                    }
                }
            } break;
            default: break;
            }
        } break;
        case op::ineg: {
            if (v[0].code == op::ineg) {
                if (m.fires(57, 0)) return true; // imul_both_negated
            }
        } break;
        case op::bitcast: {
            if (m.fires(162, 1)) return true; // imul_of_cast
        } break;
        default: break;
        }
        if (v[0].code == op::bitcast) {
            if (m.fires(162, 0)) return true; // imul_of_cast
        }
    } break;
    case op::iand: {
        switch (v[1].code) {
        case op::constant: {
            switch (m.literal(v[1])) {
            case 0x0: {
                if (m.fires(25, 0)) return true; // iand_zero
            } break;
            case 0xffff: {
                if (m.fires(43, 0)) return true; // iand_all_ones
            } break;
            default: break;
            }
            switch (v[0].code) {
            case op::iand: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(68, 0)) return true; // iand_constants
                }
            } break;
            case op::ior: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(111, 0)) return true; // iand_drops_set_bits
                    if (m.fires(112, 0)) return true; // iand_keeps_set_bits
                }
            } break;
            case op::shl: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(118, 0)) return true; // iand_after_shl_keeps_all
                    if (m.fires(119, 0)) return true; // iand_after_shl_keeps_none
                    if (v0[0].code == op::iand) {
                        const rule_operands v00 = m.operands(v0[0]);
                        if (v00[1].code == op::constant) {
                            if (m.fires(121, 0)) return true; // iand_around_shl
                        }
                    }
                }
            } break;
            case op::ushr: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(122, 0)) return true; // iand_after_ushr_keeps_all
                    if (m.fires(123, 0)) return true; // iand_after_ushr_keeps_none
                    if (v0[0].code == op::iand) {
                        const rule_operands v00 = m.operands(v0[0]);
                        if (v00[1].code == op::constant) {
                            if (m.fires(125, 0)) return true; // iand_around_ushr
                        }
                    }
                }
            } break;
            case op::select: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(526, 0)) return true; // iand_of_choice
                    }
                }
            } break;
            default: break;
            }
        } break;
        case op::inot: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[0] && m.fires(98, 0)) return true; // iand_complement
            if (v[0].code == op::inot) {
                if (m.fires(101, 0)) return true; // iand_de_morgan
            }
        } break;
        case op::iand: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(99, 1)) return true; // iand_again
            if (v[0] == v1[0] && m.fires(99, 3)) return true; // iand_again
        } break;
        case op::ior: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(100, 1)) return true; // iand_absorbs
            if (v[0] == v1[0] && m.fires(100, 3)) return true; // iand_absorbs
            if (v1[1].code == op::constant) {
                if (v[0].code == op::ior) {
                    const rule_operands v0 = m.operands(v[0]);
                    if (v0[1].code == op::constant) {
                        if (v0[0] == v1[0] && m.fires(102, 0)) return true; // iand_two_masks
                    }
                }
            }
            if (v[0].code == op::ior) {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[0] == v1[0] && m.fires(103, 0)) return true; // iand_common_mask
                if (v0[1] == v1[0] && m.fires(103, 2)) return true; // iand_common_mask
                if (v0[0] == v1[1] && m.fires(103, 16)) return true; // iand_common_mask
                if (v0[1] == v1[1] && m.fires(103, 18)) return true; // iand_common_mask
            }
        } break;
        case op::bitcast: {
            if (m.fires(166, 1)) return true; // iand_of_cast
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(97, 0)) return true; // iand_self
        switch (v[0].code) {
        case op::inot: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && m.fires(98, 1)) return true; // iand_complement
        } break;
        case op::iand: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(99, 0)) return true; // iand_again
            if (v0[0] == v[1] && m.fires(99, 2)) return true; // iand_again
        } break;
        case op::ior: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(100, 0)) return true; // iand_absorbs
            if (v0[0] == v[1] && m.fires(100, 2)) return true; // iand_absorbs
        } break;
        case op::bitcast: {
            if (m.fires(166, 0)) return true; // iand_of_cast
        } break;
        default: break;
        }
    } break;
    case op::umin: {
        switch (v[1].code) {
        case op::constant: {
            if (m.literal(v[1]) == 0x0) {
                if (m.fires(26, 0)) return true; // umin_zero
            }
            switch (v[0].code) {
            case op::umin: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(71, 0)) return true; // umin_constants
                }
            } break;
            case op::umax: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(135, 0)) return true; // uclamp_from_min
                }
            } break;
            default: break;
            }
        } break;
        case op::umin: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(130, 1)) return true; // umin_again
            if (v[0] == v1[0] && m.fires(130, 3)) return true; // umin_again
        } break;
        case op::umax: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(131, 1)) return true; // umin_absorbs
            if (v[0] == v1[0] && m.fires(131, 3)) return true; // umin_absorbs
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(129, 0)) return true; // umin_self
        switch (v[0].code) {
        case op::umin: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(130, 0)) return true; // umin_again
            if (v0[0] == v[1] && m.fires(130, 2)) return true; // umin_again
        } break;
        case op::umax: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(131, 0)) return true; // umin_absorbs
            if (v0[0] == v[1] && m.fires(131, 2)) return true; // umin_absorbs
        } break;
        default: break;
        }
    } break;
    case op::udiv: {
        switch (v[0].code) {
        case op::constant: {
            if (m.literal(v[0]) == 0x0) {
                if (m.fires(30, 0)) return true; // udiv_of_zero
            }
        } break;
        case op::udiv: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(88, 0)) return true; // udiv_twice
                }
            }
        } break;
        default: break;
        }
        if (v[1].code == op::constant) {
            if (m.literal(v[1]) == 0x1) {
                if (m.fires(36, 0)) return true; // udiv_one
            }
            if (m.fires(90, 0)) return true; // udiv_power_of_two
        }
    } break;
    case op::sdiv: {
        if (v[0].code == op::constant) {
            if (m.literal(v[0]) == 0x0) {
                if (m.fires(31, 0)) return true; // sdiv_of_zero
            }
        }
        if (v[1].code == op::constant) {
            switch (m.literal(v[1])) {
            case 0x1: {
                if (m.fires(37, 0)) return true; // sdiv_one
            } break;
            case 0xffff: {
                if (m.fires(42, 0)) return true; // sdiv_minus_one
            } break;
            default: break;
            }
        }
    } break;
    case op::umod: {
        switch (v[0].code) {
        case op::constant: {
            if (m.literal(v[0]) == 0x0) {
                if (m.fires(32, 0)) return true; // umod_of_zero
            }
        } break;
        case op::umod: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(89, 0)) return true; // umod_twice
                }
            }
        } break;
        default: break;
        }
        if (v[1].code == op::constant) {
            if (m.literal(v[1]) == 0x1) {
                if (m.fires(38, 0)) return true; // umod_one
            }
            if (m.fires(91, 0)) return true; // umod_power_of_two
        }
    } break;
    case op::srem: {
        if (v[0].code == op::constant) {
            if (m.literal(v[0]) == 0x0) {
                if (m.fires(33, 0)) return true; // srem_of_zero
            }
        }
        if (v[1].code == op::constant) {
            if (m.literal(v[1]) == 0x1) {
                if (m.fires(39, 0)) return true; // srem_one
            }
        }
    } break;
    case op::smod: {
        if (v[0].code == op::constant) {
            if (m.literal(v[0]) == 0x0) {
                if (m.fires(34, 0)) return true; // smod_of_zero
            }
        }
        if (v[1].code == op::constant) {
            if (m.literal(v[1]) == 0x1) {
                if (m.fires(40, 0)) return true; // smod_one
            }
            if (m.fires(92, 0)) return true; // smod_power_of_two
        }
    } break;
    case op::isub: {
        switch (v[0].code) {
        case op::constant: {
            if (m.literal(v[0]) == 0x0) {
                if (m.fires(46, 0)) return true; // isub_from_zero
            }
            switch (v[1].code) {
            case op::iadd: {
                const rule_operands v1 = m.operands(v[1]);
                if (v1[1].code == op::constant) {
                    if (m.fires(76, 0)) return true; // isub_sum_from_constant
                }
            } break;
            case op::isub: {
                const rule_operands v1 = m.operands(v[1]);
                if (v1[0].code == op::constant) {
                    if (m.fires(77, 0)) return true; // isub_difference_from_constant
                }
            } break;
            default: break;
            }
        } break;
        case op::iadd: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(60, 0)) return true; // undo_iadd
            if (v0[0] == v[1] && m.fires(60, 2)) return true; // undo_iadd
            if (v[1].code == op::iadd) {
                const rule_operands v1 = m.operands(v[1]);
                if (v0[0] == v1[0] && m.fires(65, 0)) return true; // isub_common_term
                if (v0[1] == v1[0] && m.fires(65, 2)) return true; // isub_common_term
                if (v0[0] == v1[1] && m.fires(65, 16)) return true; // isub_common_term
                if (v0[1] == v1[1] && m.fires(65, 18)) return true; // isub_common_term
            }
        } break;
        case op::isub: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && m.fires(64, 0)) return true; // isub_minuend
        } break;
        case op::imul: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::imul) {
                const rule_operands v1 = m.operands(v[1]);
                if (v1[1].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (v0[0] == v1[0] && m.fires(83, 0)) return true; // isub_multiples
                    }
                }
                if (v0[0] == v1[0] && m.fires(85, 0)) return true; // isub_common_factor
                if (v0[1] == v1[0] && m.fires(85, 2)) return true; // isub_common_factor
                if (v0[0] == v1[1] && m.fires(85, 16)) return true; // isub_common_factor
                if (v0[1] == v1[1] && m.fires(85, 18)) return true; // isub_common_factor
            }
            if (v0[1].code == op::constant) {
                if (v0[0] == v[1] && m.fires(84, 0)) return true; // isub_to_multiple
            }
        } break;
        case op::bitcast: {
            if (m.fires(159, 0)) return true; // isub_of_cast
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(47, 0)) return true; // isub_self
        switch (v[1].code) {
        case op::constant: {
            if (m.fires(49, 0)) return true; // isub_constant
        } break;
        case op::ineg: {
            if (m.fires(55, 0)) return true; // isub_negated
        } break;
        case op::iadd: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[0] && m.fires(62, 0)) return true; // isub_own_sum
            if (v[0] == v1[1] && m.fires(62, 4)) return true; // isub_own_sum
        } break;
        case op::isub: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[0] && m.fires(63, 0)) return true; // isub_own_difference
        } break;
        case op::iand: {
            const rule_operands v1 = m.operands(v[1]);
            if (v1[1].code == op::constant) {
                if (v[0] == v1[0] && m.fires(94, 0)) return true; // isub_own_bits
            }
        } break;
        case op::bitcast: {
            if (m.fires(160, 0)) return true; // isub_by_cast
        } break;
        default: break;
        }
    } break;
    case op::ineg: {
        switch (v[0].code) {
        case op::ineg: {
            if (m.fires(50, 0)) return true; // ineg_twice
        } break;
        case op::isub: {
            if (m.fires(51, 0)) return true; // ineg_difference
        } break;
        case op::iadd: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1].code == op::constant) {
                if (m.fires(52, 0)) return true; // ineg_sum
            }
        } break;
        case op::imul: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1].code == op::constant) {
                if (m.fires(53, 0)) return true; // ineg_product
            }
        } break;
        case op::bitcast: {
            if (m.fires(164, 0)) return true; // ineg_of_cast
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[2].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(521, 0)) return true; // ineg_of_choice
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::iabs: {
        switch (v[0].code) {
        case op::iabs: {
            if (m.fires(58, 0)) return true; // iabs_twice
        } break;
        case op::ineg: {
            if (m.fires(59, 0)) return true; // iabs_negated
        } break;
        default: break;
        }
    } break;
    case op::smin: {
        switch (v[1].code) {
        case op::constant: {
            switch (v[0].code) {
            case op::smin: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(73, 0)) return true; // smin_constants
                }
            } break;
            case op::smax: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(144, 0)) return true; // sclamp_from_min
                }
            } break;
            default: break;
            }
        } break;
        case op::smin: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(139, 1)) return true; // smin_again
            if (v[0] == v1[0] && m.fires(139, 3)) return true; // smin_again
        } break;
        case op::smax: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(140, 1)) return true; // smin_absorbs
            if (v[0] == v1[0] && m.fires(140, 3)) return true; // smin_absorbs
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(138, 0)) return true; // smin_self
        switch (v[0].code) {
        case op::smin: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(139, 0)) return true; // smin_again
            if (v0[0] == v[1] && m.fires(139, 2)) return true; // smin_again
        } break;
        case op::smax: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(140, 0)) return true; // smin_absorbs
            if (v0[0] == v[1] && m.fires(140, 2)) return true; // smin_absorbs
        } break;
        default: break;
        }
    } break;
    case op::smax: {
        switch (v[1].code) {
        case op::constant: {
            switch (v[0].code) {
            case op::smax: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(74, 0)) return true; // smax_constants
                }
            } break;
            case op::smin: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(145, 0)) return true; // sclamp_from_max
                }
            } break;
            default: break;
            }
        } break;
        case op::smax: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(142, 1)) return true; // smax_again
            if (v[0] == v1[0] && m.fires(142, 3)) return true; // smax_again
        } break;
        case op::smin: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(143, 1)) return true; // smax_absorbs
            if (v[0] == v1[0] && m.fires(143, 3)) return true; // smax_absorbs
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(141, 0)) return true; // smax_self
        switch (v[0].code) {
        case op::smax: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(142, 0)) return true; // smax_again
            if (v0[0] == v[1] && m.fires(142, 2)) return true; // smax_again
        } break;
        case op::smin: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(143, 0)) return true; // smax_absorbs
            if (v0[0] == v[1] && m.fires(143, 2)) return true; // smax_absorbs
        } break;
        default: break;
        }
    } break;
    case op::inot: {
        switch (v[0].code) {
        case op::inot: {
            if (m.fires(95, 0)) return true; // inot_twice
        } break;
        case op::bitcast: {
            if (m.fires(172, 0)) return true; // inot_of_cast
        } break;
        default: break;
        }
    } break;
    case op::uclamp: {
        if (v[0].code == op::uclamp) {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && v0[2] == v[2] && m.fires(137, 0)) return true; // uclamp_twice
        }
    } break;
    case op::sclamp: {
        if (v[0].code == op::sclamp) {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && v0[2] == v[2] && m.fires(146, 0)) return true; // sclamp_twice
        }
    } break;
    case op::u2u: {
        switch (v[0].code) {
        case op::u2u: {
            if (m.fires(147, 0)) return true; // u2u_there_and_back
            if (m.fires(149, 0)) return true; // u2u_after_widening
            if (m.fires(150, 0)) return true; // u2u_narrows_twice
        } break;
        case op::s2s: {
            if (m.fires(153, 0)) return true; // s2s_there_and_back_mixed
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[2].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(519, 0)) return true; // u2u_of_choice
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::s2s: {
        switch (v[0].code) {
        case op::u2u: {
            if (m.fires(148, 0)) return true; // u2u_there_and_back_mixed
        } break;
        case op::s2s: {
            if (m.fires(152, 0)) return true; // s2s_there_and_back
            if (m.fires(154, 0)) return true; // s2s_after_widening
            if (m.fires(155, 0)) return true; // s2s_narrows_twice
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[2].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(520, 0)) return true; // s2s_of_choice
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::u2f: {
        switch (v[0].code) {
        case op::u2u: {
            if (m.fires(151, 0)) return true; // u2f_after_widening
        } break;
        case op::bitcast: {
            if (m.fires(201, 0)) return true; // u2f_of_cast
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[2].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(515, 0)) return true; // u2f_of_choice
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::s2f: {
        switch (v[0].code) {
        case op::s2s: {
            if (m.fires(156, 0)) return true; // s2f_after_widening
        } break;
        case op::bitcast: {
            if (m.fires(202, 0)) return true; // s2f_of_cast
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[2].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(514, 0)) return true; // s2f_of_choice
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::bitcast: {
        switch (v[0].code) {
        case op::iadd: {
            if (m.fires(158, 0)) return true; // cast_of_iadd
        } break;
        case op::isub: {
            if (m.fires(161, 0)) return true; // cast_of_isub
        } break;
        case op::imul: {
            if (m.fires(163, 0)) return true; // cast_of_imul
        } break;
        case op::ineg: {
            if (m.fires(165, 0)) return true; // cast_of_ineg
        } break;
        case op::iand: {
            if (m.fires(167, 0)) return true; // cast_of_iand
        } break;
        case op::ior: {
            if (m.fires(169, 0)) return true; // cast_of_ior
        } break;
        case op::ixor: {
            if (m.fires(171, 0)) return true; // cast_of_ixor
        } break;
        case op::inot: {
            if (m.fires(173, 0)) return true; // cast_of_inot
        } break;
        case op::shl: {
            if (m.fires(176, 0)) return true; // cast_of_shl
        } break;
        case op::ushr: {
            if (m.fires(179, 0)) return true; // cast_of_ushr
        } break;
        case op::sshr: {
            if (m.fires(182, 0)) return true; // cast_of_sshr
        } break;
        default: break;
        }
    } break;
    case op::ult: {
        switch (v[0].code) {
        case op::bitcast: {
            if (m.fires(183, 0)) return true; // ult_of_cast
        } break;
        case op::constant: {
            if (m.fires(397, 0)) return true; // ult_constant_first
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(399, 0)) return true; // ult_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
        switch (v[1].code) {
        case op::bitcast: {
            if (m.fires(184, 0)) return true; // ult_by_cast
        } break;
        case op::constant: {
            if (m.literal(v[1]) == 0x0) {
                if (m.fires(472, 0)) return true; // ult_zero
            }
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(398, 0)) return true; // ult_self
    } break;
    case op::ule: {
        switch (v[0].code) {
        case op::bitcast: {
            if (m.fires(185, 0)) return true; // ule_of_cast
        } break;
        case op::constant: {
            if (m.fires(401, 0)) return true; // ule_constant_first
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(403, 0)) return true; // ule_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
        if (v[1].code == op::bitcast) {
            if (m.fires(186, 0)) return true; // ule_by_cast
        }
        if (v[0] == v[1] && m.fires(402, 0)) return true; // ule_self
    } break;
    case op::ugt: {
        switch (v[0].code) {
        case op::bitcast: {
            if (m.fires(187, 0)) return true; // ugt_of_cast
        } break;
        case op::constant: {
            if (m.fires(405, 0)) return true; // ugt_constant_first
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(407, 0)) return true; // ugt_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
        if (v[1].code == op::bitcast) {
            if (m.fires(188, 0)) return true; // ugt_by_cast
        }
        if (v[0] == v[1] && m.fires(406, 0)) return true; // ugt_self
    } break;
    case op::uge: {
        switch (v[0].code) {
        case op::bitcast: {
            if (m.fires(189, 0)) return true; // uge_of_cast
        } break;
        case op::constant: {
            if (m.fires(409, 0)) return true; // uge_constant_first
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(411, 0)) return true; // uge_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
        switch (v[1].code) {
        case op::bitcast: {
            if (m.fires(190, 0)) return true; // uge_by_cast
        } break;
        case op::constant: {
            if (m.literal(v[1]) == 0x0) {
                if (m.fires(473, 0)) return true; // uge_zero
            }
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(410, 0)) return true; // uge_self
    } break;
    case op::slt: {
        switch (v[0].code) {
        case op::bitcast: {
            if (m.fires(191, 0)) return true; // slt_of_cast
        } break;
        case op::constant: {
            if (m.fires(413, 0)) return true; // slt_constant_first
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(415, 0)) return true; // slt_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
        if (v[1].code == op::bitcast) {
            if (m.fires(192, 0)) return true; // slt_by_cast
        }
        if (v[0] == v[1] && m.fires(414, 0)) return true; // slt_self
    } break;
    case op::sle: {
        switch (v[0].code) {
        case op::bitcast: {
            if (m.fires(193, 0)) return true; // sle_of_cast
        } break;
        case op::constant: {
            if (m.fires(417, 0)) return true; // sle_constant_first
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(419, 0)) return true; // sle_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
        if (v[1].code == op::bitcast) {
            if (m.fires(194, 0)) return true; // sle_by_cast
        }
        if (v[0] == v[1] && m.fires(418, 0)) return true; // sle_self
    } break;
    case op::sgt: {
        switch (v[0].code) {
        case op::bitcast: {
            if (m.fires(195, 0)) return true; // sgt_of_cast
        } break;
        case op::constant: {
            if (m.fires(421, 0)) return true; // sgt_constant_first
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(423, 0)) return true; // sgt_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
        if (v[1].code == op::bitcast) {
            if (m.fires(196, 0)) return true; // sgt_by_cast
        }
        if (v[0] == v[1] && m.fires(422, 0)) return true; // sgt_self
    } break;
    case op::sge: {
        switch (v[0].code) {
        case op::bitcast: {
            if (m.fires(197, 0)) return true; // sge_of_cast
        } break;
        case op::constant: {
            if (m.fires(425, 0)) return true; // sge_constant_first
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(427, 0)) return true; // sge_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
        if (v[1].code == op::bitcast) {
            if (m.fires(198, 0)) return true; // sge_by_cast
        }
        if (v[0] == v[1] && m.fires(426, 0)) return true; // sge_self
    } break;
    case op::ieq: {
        switch (v[0].code) {
        case op::bitcast: {
            if (m.fires(199, 0)) return true; // ieq_of_cast
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(392, 0)) return true; // ieq_of_choice
                    }
                }
            }
        } break;
        case op::iadd: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(474, 0)) return true; // ieq_offset
                }
            }
        } break;
        case op::ineg: {
            if (v[1].code == op::constant) {
                if (m.fires(475, 0)) return true; // ieq_negated
            }
        } break;
        case op::isub: {
            if (v[1].code == op::constant) {
                if (m.literal(v[1]) == 0x0) {
                    if (m.fires(476, 0)) return true; // ieq_difference
                }
            }
        } break;
        case op::ixor: {
            if (v[1].code == op::constant) {
                if (m.literal(v[1]) == 0x0) {
                    if (m.fires(477, 0)) return true; // ieq_differing_bits
                }
            }
        } break;
        default: break;
        }
        if (v[1].code == op::bitcast) {
            if (m.fires(199, 1)) return true; // ieq_of_cast
        }
        if (v[0] == v[1] && m.fires(391, 0)) return true; // ieq_self
    } break;
    case op::ine: {
        switch (v[0].code) {
        case op::bitcast: {
            if (m.fires(200, 0)) return true; // ine_of_cast
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(395, 0)) return true; // ine_of_choice
                    }
                }
            }
        } break;
        case op::iadd: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(478, 0)) return true; // ine_offset
                }
            }
        } break;
        case op::ineg: {
            if (v[1].code == op::constant) {
                if (m.fires(479, 0)) return true; // ine_negated
            }
        } break;
        case op::isub: {
            if (v[1].code == op::constant) {
                if (m.literal(v[1]) == 0x0) {
                    if (m.fires(480, 0)) return true; // ine_difference
                }
            }
        } break;
        case op::ixor: {
            if (v[1].code == op::constant) {
                if (m.literal(v[1]) == 0x0) {
                    if (m.fires(481, 0)) return true; // ine_differing_bits
                }
            }
        } break;
        default: break;
        }
        if (v[1].code == op::bitcast) {
            if (m.fires(200, 1)) return true; // ine_of_cast
        }
        if (v[0] == v[1] && m.fires(394, 0)) return true; // ine_self
    } break;
    case op::fadd: {
        switch (v[1].code) {
        case op::constant: {
            switch (m.literal(v[1])) {
            case 0x0: {
                if (m.fires(203, 0)) return true; // fadd_zero
            } break;
            case 0x8000: {
                if (m.fires(204, 0)) return true; // fadd_minus_zero
            } break;
            default: break;
            }
            switch (v[0].code) {
            case op::fadd: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(335, 0)) return true; // fadd_constants
                }
            } break;
            case op::fsub: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(336, 0)) return true; // fadd_to_difference
                }
                if (v0[0].code == op::constant) {
                    if (m.fires(337, 0)) return true; // fadd_to_complement
                }
            } break;
            case op::select: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(529, 0)) return true; // fadd_of_choice
                    }
                }
            } break;
            default: break;
            }
        } break;
        case op::fneg: {
            if (m.fires(223, 1)) return true; // fadd_negated
        } break;
        case op::fmul: {
            const rule_operands v1 = m.operands(v[1]);
            if (v1[0].code == op::fneg) {
                if (m.fires(232, 1)) return true; // fadd_fmul_negated
            }
            if (v1[1].code == op::fneg) {
                if (m.fires(232, 3)) return true; // fadd_fmul_negated
            }
            if (v[0].code == op::fmul) {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[0] == v1[0] && m.fires(348, 0)) return true; // fadd_common_factor
                if (v0[1] == v1[0] && m.fires(348, 2)) return true; // fadd_common_factor
                if (v0[0] == v1[1] && m.fires(348, 16)) return true; // fadd_common_factor
                if (v0[1] == v1[1] && m.fires(348, 18)) return true; // fadd_common_factor
            }
        } break;
        case op::fdiv: {
            const rule_operands v1 = m.operands(v[1]);
            if (v1[0].code == op::fneg) {
                if (m.fires(237, 1)) return true; // fadd_fdiv_negated
            }
        } break;
        case op::scale: {
            const rule_operands v1 = m.operands(v[1]);
            if (v1[0].code == op::fneg) {
                if (m.fires(244, 1)) return true; // fadd_scale_negated
            }
            if (v[0].code == op::scale) {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1] == v1[1] && m.fires(350, 0)) return true; // fadd_common_scale
                if (v0[0] == v1[0] && m.fires(351, 0)) return true; // fadd_common_vector
            }
        } break;
        case op::construct: {
            if (v[0].code == op::construct) {
                if (m.fires(254, 0)) return true; // fadd_splats
            }
        } break;
        case op::fsub: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(345, 1)) return true; // undo_fsub
        } break;
        default: break;
        }
        switch (v[0].code) {
        case op::fneg: {
            if (m.fires(223, 0)) return true; // fadd_negated
        } break;
        case op::fmul: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0].code == op::fneg) {
                if (m.fires(232, 0)) return true; // fadd_fmul_negated
            }
            if (v0[1].code == op::fneg) {
                if (m.fires(232, 2)) return true; // fadd_fmul_negated
            }
        } break;
        case op::fdiv: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0].code == op::fneg) {
                if (m.fires(237, 0)) return true; // fadd_fdiv_negated
            }
        } break;
        case op::scale: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0].code == op::fneg) {
                if (m.fires(244, 0)) return true; // fadd_scale_negated
            }
        } break;
        case op::fsub: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(345, 0)) return true; // undo_fsub
        } break;
        default: break;
        }
    } break;
    case op::fsub: {
        switch (v[1].code) {
        case op::constant: {
            switch (m.literal(v[1])) {
            case 0x0: {
                if (m.fires(205, 0)) return true; // fsub_zero
            } break;
            case 0x8000: {
                if (m.fires(206, 0)) return true; // fsub_minus_zero
            } break;
            default: break;
            }
            switch (v[0].code) {
            case op::fneg: {
                if (m.fires(225, 0)) return true; // fsub_from_negated
            } break;
            case op::fadd: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(338, 0)) return true; // fsub_from_sum
                }
            } break;
            case op::fsub: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(339, 0)) return true; // fsub_constants
                }
                if (v0[0].code == op::constant) {
                    if (m.fires(340, 0)) return true; // fsub_from_complement
                }
            } break;
            case op::select: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(530, 0)) return true; // fsub_of_choice
                    }
                }
            } break;
            default: break;
            }
        } break;
        case op::fneg: {
            if (m.fires(224, 0)) return true; // fsub_negated
        } break;
        case op::construct: {
            if (v[0].code == op::construct) {
                if (m.fires(255, 0)) return true; // fsub_splats
            }
        } break;
        case op::fadd: {
            const rule_operands v1 = m.operands(v[1]);
            if (v1[1].code == op::constant) {
                if (v[0].code == op::constant) {
                    if (m.fires(341, 0)) return true; // complement_of_sum
                }
            }
        } break;
        case op::fsub: {
            const rule_operands v1 = m.operands(v[1]);
            if (v1[1].code == op::constant) {
                if (v[0].code == op::constant) {
                    if (m.fires(342, 0)) return true; // complement_of_difference
                }
            }
            if (v1[0].code == op::constant) {
                if (v[0].code == op::constant) {
                    if (m.fires(343, 0)) return true; // complement_twice
                }
            }
        } break;
        case op::fmul: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0].code == op::fmul) {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[0] == v1[0] && m.fires(349, 0)) return true; // fsub_common_factor
                if (v0[1] == v1[0] && m.fires(349, 2)) return true; // fsub_common_factor
                if (v0[0] == v1[1] && m.fires(349, 16)) return true; // fsub_common_factor
                if (v0[1] == v1[1] && m.fires(349, 18)) return true; // fsub_common_factor
            }
        } break;
        default: break;
        }
        switch (v[0].code) {
        case op::constant: {
            switch (m.literal(v[0])) {
            case 0x0: {
                if (m.fires(207, 0)) return true; // fsub_from_zero
            } break;
            case 0x8000: {
                if (m.fires(208, 0)) return true; // fsub_from_minus_zero
            } break;
            default: break;
            }
        } break;
        case op::fadd: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(344, 0)) return true; // undo_fadd
            if (v0[0] == v[1] && m.fires(344, 2)) return true; // undo_fadd
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(209, 0)) return true; // fsub_self
    } break;
    case op::fmul: {
        switch (v[1].code) {
        case op::constant: {
            switch (m.literal(v[1])) {
            case 0x0: {
                if (m.fires(210, 0)) return true; // fmul_zero
            } break;
            case 0x8000: {
                if (m.fires(211, 0)) return true; // fmul_minus_zero
            } break;
            case 0x3c00: {
                if (m.fires(212, 0)) return true; // fmul_one
            } break;
            case 0xbc00: {
                if (m.fires(213, 0)) return true; // fmul_minus_one
            } break;
            default: break;
            }
            switch (v[0].code) {
            case op::fneg: {
                if (m.fires(229, 0)) return true; // fmul_negated_by_constant
            } break;
            case op::fmul: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(322, 0)) return true; // fmul_after_doubling
                    if (m.fires(324, 0)) return true; // fmul_constants
                }
            } break;
            case op::fdiv: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[0].code == op::constant) {
                    if (m.fires(325, 0)) return true; // fmul_quotient
                }
            } break;
            case op::scale: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(326, 0)) return true; // fmul_scaled
                }
                if (v0[0].code == op::constant) {
                    if (m.fires(327, 0)) return true; // fmul_scaled_constant
                }
            } break;
            case op::select: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(531, 0)) return true; // fmul_of_choice
                    }
                }
            } break;
            default: break;
            }
        } break;
        case op::fneg: {
            if (v[0].code == op::fneg) {
                if (m.fires(228, 0)) return true; // fmul_both_negated
            }
        } break;
        case op::fabs: {
            if (v[0] == v[1] && m.fires(253, 0)) return true; // square_of_fabs
        } break;
        case op::construct: {
            if (v[0].code == op::construct) {
                if (m.fires(256, 0)) return true; // fmul_splats
            }
            if (m.fires(258, 0)) return true; // fmul_splat
        } break;
        case op::fdiv: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(347, 1)) return true; // undo_fdiv
            if (v1[0].code == op::constant) {
                if (m.literal(v1[0]) == 0x3c00) {
                    if (m.fires(352, 0)) return true; // fmul_reciprocal
                }
            }
        } break;
        default: break;
        }
        switch (v[0].code) {
        case op::fabs: {
            if (v[0] == v[1] && m.fires(253, 1)) return true; // square_of_fabs
        } break;
        case op::construct: {
            if (m.fires(258, 1)) return true; // fmul_splat
        } break;
        case op::fdiv: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(347, 0)) return true; // undo_fdiv
            if (v0[0].code == op::constant) {
                if (m.literal(v0[0]) == 0x3c00) {
                    if (m.fires(352, 1)) return true; // fmul_reciprocal
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::scale: {
        switch (v[1].code) {
        case op::constant: {
            switch (m.literal(v[1])) {
            case 0x0: {
                if (m.fires(214, 0)) return true; // scale_zero
            } break;
            case 0x8000: {
                if (m.fires(215, 0)) return true; // scale_minus_zero
            } break;
            case 0x3c00: {
                if (m.fires(216, 0)) return true; // scale_one
            } break;
            case 0xbc00: {
                if (m.fires(217, 0)) return true; // scale_minus_one
            } break;
            default: break;
            }
            switch (v[0].code) {
            case op::fneg: {
                if (m.fires(241, 0)) return true; // scale_negated_by_constant
            } break;
            case op::scale: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(323, 0)) return true; // scale_after_doubling
                    if (m.fires(328, 0)) return true; // scale_constants
                }
                if (v0[0].code == op::constant) {
                    if (m.fires(330, 0)) return true; // scale_scaled_constant
                }
            } break;
            case op::fmul: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(329, 0)) return true; // scale_product
                }
            } break;
            default: break;
            }
        } break;
        case op::fneg: {
            switch (v[0].code) {
            case op::fneg: {
                if (m.fires(240, 0)) return true; // scale_both_negated
            } break;
            case op::constant: {
                if (m.fires(245, 0)) return true; // scale_constant_by_negated
            } break;
            default: break;
            }
        } break;
        case op::fmul: {
            const rule_operands v1 = m.operands(v[1]);
            if (v1[1].code == op::constant) {
                if (v[0].code == op::constant) {
                    if (m.fires(331, 0)) return true; // scale_constant_by_product
                }
            }
        } break;
        default: break;
        }
        switch (v[0].code) {
        case op::constant: {
            switch (m.literal(v[0])) {
            case 0x0: {
                if (m.fires(218, 0)) return true; // scale_zeros
            } break;
            case 0x3c00: {
                if (m.fires(219, 0)) return true; // scale_ones
            } break;
            default: break;
            }
        } break;
        case op::construct: {
            if (m.fires(259, 0)) return true; // scale_splat
        } break;
        default: break;
        }
    } break;
    case op::fdiv: {
        switch (v[0].code) {
        case op::constant: {
            if (m.literal(v[0]) == 0x0) {
                if (m.fires(220, 0)) return true; // fdiv_of_zero
            }
            switch (v[1].code) {
            case op::fneg: {
                if (m.fires(238, 0)) return true; // fdiv_constant_by_negated
            } break;
            case op::fmul: {
                const rule_operands v1 = m.operands(v[1]);
                if (v1[1].code == op::constant) {
                    if (m.fires(333, 0)) return true; // fdiv_by_product
                }
            } break;
            case op::fdiv: {
                const rule_operands v1 = m.operands(v[1]);
                if (v1[0].code == op::constant) {
                    if (m.fires(334, 0)) return true; // fdiv_by_quotient
                }
            } break;
            default: break;
            }
        } break;
        case op::fneg: {
            switch (v[1].code) {
            case op::fneg: {
                if (m.fires(233, 0)) return true; // fdiv_both_negated
            } break;
            case op::constant: {
                if (m.fires(234, 0)) return true; // fdiv_negated_by_constant
            } break;
            default: break;
            }
        } break;
        case op::construct: {
            if (v[1].code == op::construct) {
                if (m.fires(257, 0)) return true; // fdiv_splats
            }
        } break;
        case op::fmul: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(346, 0)) return true; // undo_fmul
            if (v0[0] == v[1] && m.fires(346, 2)) return true; // undo_fmul
        } break;
        default: break;
        }
        switch (v[1].code) {
        case op::constant: {
            if (m.fires(221, 0)) return true; // fdiv_power_of_two
            if (m.fires(332, 0)) return true; // fdiv_by_constant
        } break;
        case op::construct: {
            if (m.fires(353, 0)) return true; // fdiv_by_splat
        } break;
        case op::sqrt: {
            if (m.fires(354, 0)) return true; // fdiv_by_root
        } break;
        default: break;
        }
    } break;
    case op::fneg: {
        switch (v[0].code) {
        case op::fneg: {
            if (m.fires(222, 0)) return true; // fneg_twice
        } break;
        case op::fsub: {
            if (m.fires(226, 0)) return true; // fneg_difference
        } break;
        case op::fadd: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1].code == op::constant) {
                if (m.fires(227, 0)) return true; // fneg_sum
            }
        } break;
        case op::fmul: {
            const rule_operands v0 = m.operands(v[0]);
            switch (v0[1].code) {
            case op::constant: {
                if (m.fires(230, 0)) return true; // fneg_fmul_by_constant
            } break;
            case op::fneg: {
                if (m.fires(231, 2)) return true; // fneg_fmul_negated
            } break;
            default: break;
            }
            if (v0[0].code == op::fneg) {
                if (m.fires(231, 0)) return true; // fneg_fmul_negated
            }
        } break;
        case op::fdiv: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1].code == op::constant) {
                if (m.fires(235, 0)) return true; // fneg_fdiv_by_constant
            }
            switch (v0[0].code) {
            case op::fneg: {
                if (m.fires(236, 0)) return true; // fneg_fdiv_negated
            } break;
            case op::constant: {
                if (m.fires(239, 0)) return true; // fneg_fdiv_of_constant
            } break;
            default: break;
            }
        } break;
        case op::scale: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1].code == op::constant) {
                if (m.fires(242, 0)) return true; // fneg_scale_by_constant
            }
            switch (v0[0].code) {
            case op::fneg: {
                if (m.fires(243, 0)) return true; // fneg_scale_negated
            } break;
            case op::constant: {
                if (m.fires(246, 0)) return true; // fneg_scale_of_constant
            } break;
            default: break;
            }
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[2].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(522, 0)) return true; // fneg_of_choice
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::dot: {
        switch (v[1].code) {
        case op::fneg: {
            if (v[0].code == op::fneg) {
                if (m.fires(247, 0)) return true; // dot_both_negated
            }
        } break;
        case op::constant: {
            if (v[0].code == op::fneg) {
                if (m.fires(248, 0)) return true; // dot_negated_by_constant
            }
            if (m.literal(v[1]) == 0x0) {
                if (m.fires(314, 0)) return true; // dot_zero
            }
            if (m.fires(315, 0)) return true; // dot_axis_0
            if (m.fires(316, 0)) return true; // dot_axis_1
            if (m.fires(317, 0)) return true; // dot_axis_2
            if (m.fires(318, 0)) return true; // dot_axis_3
        } break;
        default: break;
        }
    } break;
    case op::length: {
        switch (v[0].code) {
        case op::fneg: {
            if (m.fires(249, 0)) return true; // length_negated
        } break;
        case op::fsub: {
            if (m.fires(320, 0)) return true; // length_of_difference
        } break;
        default: break;
        }
        if (m.fires(319, 0)) return true; // length_of_scalar
    } break;
    case op::fabs: {
        switch (v[0].code) {
        case op::fabs: {
            if (m.fires(250, 0)) return true; // fabs_twice
        } break;
        case op::fneg: {
            if (m.fires(251, 0)) return true; // fabs_negated
        } break;
        case op::fmul: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v0[1] && m.fires(252, 0)) return true; // fabs_square
        } break;
        case op::fclamp: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[2].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(284, 0)) return true; // fabs_fclamp
                }
            }
        } break;
        case op::nclamp: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[2].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(289, 0)) return true; // fabs_nclamp
                }
            }
        } break;
        case op::fmax: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1].code == op::constant) {
                if (m.fires(290, 0)) return true; // fabs_fmax
            }
        } break;
        default: break;
        }
    } break;
    case op::fmin: {
        if (v[0] == v[1] && m.fires(260, 0)) return true; // fmin_self
        switch (v[0].code) {
        case op::fmin: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(261, 0)) return true; // fmin_again
            if (v[1].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(262, 0)) return true; // fmin_constants
                }
            }
        } break;
        case op::fmax: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(272, 0)) return true; // fclamp_from_fmin_x_first
                }
                if (v0[0].code == op::constant) {
                    if (m.fires(276, 0)) return true; // fclamp_from_fmin_bound_first
                }
            }
        } break;
        case op::constant: {
            if (v[1].code == op::fmax) {
                const rule_operands v1 = m.operands(v[1]);
                if (v1[1].code == op::constant) {
                    if (m.fires(273, 0)) return true; // fclamp_from_fmin_swapped_x_first
                }
                if (v1[0].code == op::constant) {
                    if (m.fires(277, 0)) return true; // fclamp_from_fmin_swapped_bound_first
                }
            }
        } break;
        case op::fclamp: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(283, 0)) return true; // fmin_above_fclamp
                    }
                }
            }
        } break;
        case op::nclamp: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(288, 0)) return true; // fmin_above_nclamp
                    }
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::fmax: {
        if (v[0] == v[1] && m.fires(263, 0)) return true; // fmax_self
        switch (v[0].code) {
        case op::fmax: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(264, 0)) return true; // fmax_again
            if (v[1].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(265, 0)) return true; // fmax_constants
                }
            }
        } break;
        case op::fmin: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(274, 0)) return true; // fclamp_from_fmax_x_first
                }
                if (v0[0].code == op::constant) {
                    if (m.fires(278, 0)) return true; // fclamp_from_fmax_bound_first
                }
            }
        } break;
        case op::constant: {
            if (v[1].code == op::fmin) {
                const rule_operands v1 = m.operands(v[1]);
                if (v1[1].code == op::constant) {
                    if (m.fires(275, 0)) return true; // fclamp_from_fmax_swapped_x_first
                }
                if (v1[0].code == op::constant) {
                    if (m.fires(279, 0)) return true; // fclamp_from_fmax_swapped_bound_first
                }
            }
        } break;
        case op::fclamp: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(282, 0)) return true; // fmax_below_fclamp
                    }
                }
            }
        } break;
        case op::nclamp: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(287, 0)) return true; // fmax_below_nclamp
                    }
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::nmin: {
        if (v[0] == v[1] && m.fires(266, 0)) return true; // nmin_self
        if (v[0].code == op::nmin) {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(267, 0)) return true; // nmin_again
            if (v[1].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(268, 0)) return true; // nmin_constants
                }
            }
        }
    } break;
    case op::nmax: {
        if (v[0] == v[1] && m.fires(269, 0)) return true; // nmax_self
        if (v[0].code == op::nmax) {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(270, 0)) return true; // nmax_again
            if (v[1].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(271, 0)) return true; // nmax_constants
                }
            }
        }
    } break;
    case op::fclamp: {
        if (v[0].code == op::fclamp) {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && v0[2] == v[2] && m.fires(280, 0)) return true; // fclamp_twice
            if (v[2].code == op::constant) {
                if (v[1].code == op::constant) {
                    if (v0[2].code == op::constant) {
                        if (v0[1].code == op::constant) {
                            if (m.fires(281, 0)) return true; // fclamp_wider
                        }
                    }
                }
            }
        }
    } break;
    case op::nclamp: {
        if (v[0].code == op::nclamp) {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && v0[2] == v[2] && m.fires(285, 0)) return true; // nclamp_twice
            if (v[2].code == op::constant) {
                if (v[1].code == op::constant) {
                    if (v0[2].code == op::constant) {
                        if (v0[1].code == op::constant) {
                            if (m.fires(286, 0)) return true; // nclamp_wider
                        }
                    }
                }
            }
        }
    } break;
    case op::floor: {
        switch (v[0].code) {
        case op::floor: {
            if (m.fires(291, 0)) return true; // floor_twice
        } break;
        case op::s2f: {
            if (m.fires(297, 0)) return true; // floor_s2f
        } break;
        case op::u2f: {
            if (m.fires(299, 0)) return true; // floor_u2f
        } break;
        default: break;
        }
    } break;
    case op::ceil: {
        if (v[0].code == op::ceil) {
            if (m.fires(292, 0)) return true; // ceil_twice
        }
    } break;
    case op::trunc: {
        if (v[0].code == op::trunc) {
            if (m.fires(293, 0)) return true; // trunc_twice
        }
    } break;
    case op::round: {
        if (v[0].code == op::round) {
            if (m.fires(294, 0)) return true; // round_twice
        }
    } break;
    case op::round_even: {
        if (v[0].code == op::round_even) {
            if (m.fires(295, 0)) return true; // round_even_twice
        }
    } break;
    case op::fsign: {
        if (v[0].code == op::fsign) {
            if (m.fires(296, 0)) return true; // fsign_twice
        }
    } break;
    case op::f2s: {
        switch (v[0].code) {
        case op::trunc: {
            if (m.fires(298, 0)) return true; // f2s_trunc
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[2].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(516, 0)) return true; // f2s_of_choice
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::f2u: {
        switch (v[0].code) {
        case op::trunc: {
            if (m.fires(300, 0)) return true; // f2u_trunc
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[2].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(517, 0)) return true; // f2u_of_choice
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::f2f: {
        switch (v[0].code) {
        case op::f2f: {
            if (m.fires(301, 0)) return true; // f2f_there_and_back
            if (m.fires(302, 0)) return true; // f2f_after_widening
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[2].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(518, 0)) return true; // f2f_of_choice
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::mix: {
        switch (v[2].code) {
        case op::constant: {
            switch (m.literal(v[2])) {
            case 0x0: {
                if (m.fires(303, 0)) return true; // mix_none
            } break;
            case 0x3c00: {
                if (m.fires(304, 0)) return true; // mix_all
            } break;
            default: break;
            }
        } break;
        case op::select: {
            const rule_operands v2 = m.operands(v[2]);
            if (v2[2].code == op::constant) {
                if (m.literal(v2[2]) == 0x0) {
                    if (v2[1].code == op::constant) {
                        if (m.literal(v2[1]) == 0x3c00) {
                            if (m.fires(306, 0)) return true; // mix_by_choice
                        }
                    }
                }
            }
        } break;
        default: break;
        }
        if (v[0].code == op::constant) {
            if (m.literal(v[0]) == 0x0) {
                if (m.fires(305, 0)) return true; // mix_from_zero
            }
        }
        if (v[0] == v[1] && m.fires(355, 0)) return true; // mix_same
    } break;
    case op::fma: {
        if (v[2].code == op::constant) {
            if (m.literal(v[2]) == 0x0) {
                if (m.fires(307, 0)) return true; // fma_plus_zero
            }
        }
        if (v[1].code == op::constant) {
            switch (m.literal(v[1])) {
            case 0x0: {
                if (m.fires(308, 0)) return true; // fma_times_zero
            } break;
            case 0x3c00: {
                if (m.fires(310, 0)) return true; // fma_times_one
            } break;
            default: break;
            }
        }
        if (v[0].code == op::constant) {
            switch (m.literal(v[0])) {
            case 0x0: {
                if (m.fires(309, 0)) return true; // fma_zero_times
            } break;
            case 0x3c00: {
                if (m.fires(311, 0)) return true; // fma_one_times
            } break;
            default: break;
            }
        }
    } break;
    case op::fmod: {
        if (v[1].code == op::constant) {
            if (m.literal(v[1]) == 0x3c00) {
                if (m.fires(312, 0)) return true; // fmod_one
            }
        }
    } break;
    case op::pow: {
        if (v[1].code == op::constant) {
            switch (m.literal(v[1])) {
            case 0x3c00: {
                if (m.fires(313, 0)) return true; // pow_one
            } break;
            case 0x4000: {
                if (m.fires(356, 0)) return true; // pow_square
            } break;
            case 0x3800: {
                if (m.fires(357, 0)) return true; // pow_half
            } break;
            default: break;
            }
        }
        if (v[0].code == op::constant) {
            if (m.literal(v[0]) == 0x4000) {
                if (m.fires(358, 0)) return true; // pow_of_two
            }
        }
    } break;
    case op::sqrt: {
        if (v[0].code == op::dot) {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v0[1] && m.fires(321, 0)) return true; // root_of_own_dot
        }
    } break;
    case op::lnot: {
        switch (v[0].code) {
        case op::lnot: {
            if (m.fires(359, 0)) return true; // lnot_twice
        } break;
        case op::land: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0].code == op::lnot) {
                if (m.fires(368, 0)) return true; // lnot_land_negated
            }
            if (v0[1].code == op::lnot) {
                if (m.fires(368, 2)) return true; // lnot_land_negated
            }
        } break;
        case op::lor: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0].code == op::lnot) {
                if (m.fires(377, 0)) return true; // lnot_lor_negated
            }
            if (v0[1].code == op::lnot) {
                if (m.fires(377, 2)) return true; // lnot_lor_negated
            }
        } break;
        case op::leq: {
            if (m.fires(382, 0)) return true; // lnot_leq
        } break;
        case op::lne: {
            if (m.fires(387, 0)) return true; // lnot_lne
        } break;
        case op::ieq: {
            if (m.fires(390, 0)) return true; // lnot_ieq
        } break;
        case op::ine: {
            if (m.fires(393, 0)) return true; // lnot_ine
        } break;
        case op::ult: {
            if (m.fires(396, 0)) return true; // lnot_ult
        } break;
        case op::ule: {
            if (m.fires(400, 0)) return true; // lnot_ule
        } break;
        case op::ugt: {
            if (m.fires(404, 0)) return true; // lnot_ugt
        } break;
        case op::uge: {
            if (m.fires(408, 0)) return true; // lnot_uge
        } break;
        case op::slt: {
            if (m.fires(412, 0)) return true; // lnot_slt
        } break;
        case op::sle: {
            if (m.fires(416, 0)) return true; // lnot_sle
        } break;
        case op::sgt: {
            if (m.fires(420, 0)) return true; // lnot_sgt
        } break;
        case op::sge: {
            if (m.fires(424, 0)) return true; // lnot_sge
        } break;
        case op::flt: {
            if (m.fires(428, 0)) return true; // lnot_flt
        } break;
        case op::fle: {
            if (m.fires(433, 0)) return true; // lnot_fle
        } break;
        case op::fgt: {
            if (m.fires(437, 0)) return true; // lnot_fgt
        } break;
        case op::fge: {
            if (m.fires(442, 0)) return true; // lnot_fge
        } break;
        case op::feq: {
            if (m.fires(446, 0)) return true; // lnot_feq
        } break;
        case op::fne: {
            if (m.fires(449, 0)) return true; // lnot_fne
        } break;
        case op::fult: {
            if (m.fires(452, 0)) return true; // lnot_fult
        } break;
        case op::fule: {
            if (m.fires(455, 0)) return true; // lnot_fule
        } break;
        case op::fugt: {
            if (m.fires(459, 0)) return true; // lnot_fugt
        } break;
        case op::fuge: {
            if (m.fires(462, 0)) return true; // lnot_fuge
        } break;
        case op::fueq: {
            if (m.fires(466, 0)) return true; // lnot_fueq
        } break;
        case op::fune: {
            if (m.fires(469, 0)) return true; // lnot_fune
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[2].code == op::constant) {
                if (v0[1].code == op::constant) {
                    if (m.fires(523, 0)) return true; // lnot_of_choice
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::land: {
        switch (v[1].code) {
        case op::constant: {
            switch (m.literal(v[1])) {
            case 0xffff: {
                if (m.fires(360, 0)) return true; // land_neutral
            } break;
            case 0x0: {
                if (m.fires(361, 0)) return true; // land_decided
            } break;
            default: break;
            }
        } break;
        case op::lnot: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[0] && m.fires(363, 0)) return true; // land_complement
            if (v[0].code == op::lnot) {
                if (m.fires(367, 0)) return true; // land_de_morgan
            }
        } break;
        case op::land: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(364, 1)) return true; // land_again
            if (v[0] == v1[0] && m.fires(364, 3)) return true; // land_again
        } break;
        case op::lor: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(365, 1)) return true; // land_absorbs
            if (v[0] == v1[0] && m.fires(365, 3)) return true; // land_absorbs
            if (v1[0].code == op::lnot) {
                const rule_operands v10 = m.operands(v1[0]);
                if (v[0] == v10[0] && m.fires(366, 1)) return true; // land_implied
            }
            if (v1[1].code == op::lnot) {
                const rule_operands v11 = m.operands(v1[1]);
                if (v[0] == v11[0] && m.fires(366, 3)) return true; // land_implied
            }
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(362, 0)) return true; // land_self
        switch (v[0].code) {
        case op::lnot: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && m.fires(363, 1)) return true; // land_complement
        } break;
        case op::land: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(364, 0)) return true; // land_again
            if (v0[0] == v[1] && m.fires(364, 2)) return true; // land_again
        } break;
        case op::lor: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(365, 0)) return true; // land_absorbs
            if (v0[0] == v[1] && m.fires(365, 2)) return true; // land_absorbs
            if (v0[0].code == op::lnot) {
                const rule_operands v00 = m.operands(v0[0]);
                if (v00[0] == v[1] && m.fires(366, 0)) return true; // land_implied
            }
            if (v0[1].code == op::lnot) {
                const rule_operands v01 = m.operands(v0[1]);
                if (v01[0] == v[1] && m.fires(366, 2)) return true; // land_implied
            }
        } break;
        default: break;
        }
    } break;
    case op::lor: {
        switch (v[1].code) {
        case op::constant: {
            switch (m.literal(v[1])) {
            case 0x0: {
                if (m.fires(369, 0)) return true; // lor_neutral
            } break;
            case 0xffff: {
                if (m.fires(370, 0)) return true; // lor_decided
            } break;
            default: break;
            }
        } break;
        case op::lnot: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[0] && m.fires(372, 0)) return true; // lor_complement
            if (v[0].code == op::lnot) {
                if (m.fires(376, 0)) return true; // lor_de_morgan
            }
        } break;
        case op::lor: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(373, 1)) return true; // lor_again
            if (v[0] == v1[0] && m.fires(373, 3)) return true; // lor_again
        } break;
        case op::land: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[1] && m.fires(374, 1)) return true; // lor_absorbs
            if (v[0] == v1[0] && m.fires(374, 3)) return true; // lor_absorbs
            if (v1[0].code == op::lnot) {
                const rule_operands v10 = m.operands(v1[0]);
                if (v[0] == v10[0] && m.fires(375, 1)) return true; // lor_implied
            }
            if (v1[1].code == op::lnot) {
                const rule_operands v11 = m.operands(v1[1]);
                if (v[0] == v11[0] && m.fires(375, 3)) return true; // lor_implied
            }
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(371, 0)) return true; // lor_self
        switch (v[0].code) {
        case op::lnot: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && m.fires(372, 1)) return true; // lor_complement
        } break;
        case op::lor: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(373, 0)) return true; // lor_again
            if (v0[0] == v[1] && m.fires(373, 2)) return true; // lor_again
        } break;
        case op::land: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[1] == v[1] && m.fires(374, 0)) return true; // lor_absorbs
            if (v0[0] == v[1] && m.fires(374, 2)) return true; // lor_absorbs
            if (v0[0].code == op::lnot) {
                const rule_operands v00 = m.operands(v0[0]);
                if (v00[0] == v[1] && m.fires(375, 0)) return true; // lor_implied
            }
            if (v0[1].code == op::lnot) {
                const rule_operands v01 = m.operands(v0[1]);
                if (v01[0] == v[1] && m.fires(375, 2)) return true; // lor_implied
            }
        } break;
        default: break;
        }
    } break;
    case op::leq: {
        switch (v[1].code) {
        case op::constant: {
            switch (m.literal(v[1])) {
            case 0xffff: {
                if (m.fires(378, 0)) return true; // leq_keeps
            } break;
            case 0x0: {
                if (m.fires(379, 0)) return true; // leq_negates
            } break;
            default: break;
            }
        } break;
        case op::lnot: {
            if (m.fires(381, 1)) return true; // leq_negated
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(380, 0)) return true; // leq_self
        if (v[0].code == op::lnot) {
            if (m.fires(381, 0)) return true; // leq_negated
        }
    } break;
    case op::lne: {
        switch (v[1].code) {
        case op::constant: {
            switch (m.literal(v[1])) {
            case 0x0: {
                if (m.fires(383, 0)) return true; // lne_keeps
            } break;
            case 0xffff: {
                if (m.fires(384, 0)) return true; // lne_negates
            } break;
            default: break;
            }
        } break;
        case op::lnot: {
            if (m.fires(386, 1)) return true; // lne_negated
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(385, 0)) return true; // lne_self
        if (v[0].code == op::lnot) {
            if (m.fires(386, 0)) return true; // lne_negated
        }
    } break;
    case op::any: {
        if (v[0].code == op::construct) {
            if (m.fires(388, 0)) return true; // any_of_splat
        }
    } break;
    case op::all: {
        if (v[0].code == op::construct) {
            if (m.fires(389, 0)) return true; // all_of_splat
        }
    } break;
    case op::flt: {
        switch (v[0].code) {
        case op::constant: {
            if (m.fires(429, 0)) return true; // flt_constant_first
        } break;
        case op::fneg: {
            if (v[1].code == op::constant) {
                if (m.fires(431, 0)) return true; // flt_negated
            }
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(432, 0)) return true; // flt_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(430, 0)) return true; // flt_self
    } break;
    case op::fle: {
        switch (v[0].code) {
        case op::constant: {
            if (m.fires(434, 0)) return true; // fle_constant_first
        } break;
        case op::fneg: {
            if (v[1].code == op::constant) {
                if (m.fires(435, 0)) return true; // fle_negated
            }
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(436, 0)) return true; // fle_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::fgt: {
        switch (v[0].code) {
        case op::constant: {
            if (m.fires(438, 0)) return true; // fgt_constant_first
        } break;
        case op::fneg: {
            if (v[1].code == op::constant) {
                if (m.fires(440, 0)) return true; // fgt_negated
            }
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(441, 0)) return true; // fgt_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(439, 0)) return true; // fgt_self
    } break;
    case op::fge: {
        switch (v[0].code) {
        case op::constant: {
            if (m.fires(443, 0)) return true; // fge_constant_first
        } break;
        case op::fneg: {
            if (v[1].code == op::constant) {
                if (m.fires(444, 0)) return true; // fge_negated
            }
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(445, 0)) return true; // fge_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::feq: {
        if (v[1].code == op::constant) {
            switch (v[0].code) {
            case op::fneg: {
                if (m.fires(447, 0)) return true; // feq_negated
            } break;
            case op::select: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(448, 0)) return true; // feq_of_choice
                    }
                }
            } break;
            default: break;
            }
        }
    } break;
    case op::fne: {
        if (v[0] == v[1] && m.fires(450, 0)) return true; // fne_self
        if (v[1].code == op::constant) {
            if (v[0].code == op::select) {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(451, 0)) return true; // fne_of_choice
                    }
                }
            }
        }
    } break;
    case op::fult: {
        switch (v[0].code) {
        case op::constant: {
            if (m.fires(453, 0)) return true; // fult_constant_first
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(454, 0)) return true; // fult_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::fule: {
        switch (v[0].code) {
        case op::constant: {
            if (m.fires(456, 0)) return true; // fule_constant_first
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(458, 0)) return true; // fule_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(457, 0)) return true; // fule_self
    } break;
    case op::fugt: {
        switch (v[0].code) {
        case op::constant: {
            if (m.fires(460, 0)) return true; // fugt_constant_first
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(461, 0)) return true; // fugt_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
    } break;
    case op::fuge: {
        switch (v[0].code) {
        case op::constant: {
            if (m.fires(463, 0)) return true; // fuge_constant_first
        } break;
        case op::select: {
            const rule_operands v0 = m.operands(v[0]);
            if (v[1].code == op::constant) {
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(465, 0)) return true; // fuge_of_choice
                    }
                }
            }
        } break;
        default: break;
        }
        if (v[0] == v[1] && m.fires(464, 0)) return true; // fuge_self
    } break;
    case op::fueq: {
        if (v[0] == v[1] && m.fires(467, 0)) return true; // fueq_self
        if (v[1].code == op::constant) {
            if (v[0].code == op::select) {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(468, 0)) return true; // fueq_of_choice
                    }
                }
            }
        }
    } break;
    case op::fune: {
        if (v[1].code == op::constant) {
            switch (v[0].code) {
            case op::fneg: {
                if (m.fires(470, 0)) return true; // fune_negated
            } break;
            case op::select: {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[2].code == op::constant) {
                    if (v0[1].code == op::constant) {
                        if (m.fires(471, 0)) return true; // fune_of_choice
                    }
                }
            } break;
            default: break;
            }
        }
    } break;
    case op::select: {
        switch (v[2].code) {
        case op::constant: {
            switch (m.literal(v[2])) {
            case 0x0: {
                if (v[1].code == op::constant) {
                    if (m.literal(v[1]) == 0xffff) {
                        if (m.fires(482, 0)) return true; // select_condition
                    }
                }
                if (m.fires(484, 0)) return true; // select_and
            } break;
            case 0xffff: {
                if (v[1].code == op::constant) {
                    if (m.literal(v[1]) == 0x0) {
                        if (m.fires(483, 0)) return true; // select_negation
                    }
                }
            } break;
            default: break;
            }
        } break;
        case op::lnot: {
            const rule_operands v2 = m.operands(v[2]);
            if (v[0] == v2[0] && m.fires(489, 0)) return true; // short_circuit_or_not
        } break;
        case op::select: {
            const rule_operands v2 = m.operands(v[2]);
            if (v[0] == v2[0] && m.fires(492, 0)) return true; // select_nested_second
        } break;
        case op::ineg: {
            const rule_operands v2 = m.operands(v[2]);
            if (v[0].code == op::sge) {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.literal(v0[1]) == 0x0) {
                        if (v0[0] == v[1] && v[1] == v2[0] && m.fires(513, 0)) return true; // select_kept_unless_negative
                    }
                }
            }
        } break;
        default: break;
        }
        switch (v[1].code) {
        case op::constant: {
            if (m.literal(v[1]) == 0xffff) {
                if (m.fires(485, 0)) return true; // select_or
            }
        } break;
        case op::lnot: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[0] && m.fires(488, 0)) return true; // short_circuit_and_not
        } break;
        case op::select: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[0] && m.fires(491, 0)) return true; // select_nested_first
        } break;
        case op::ineg: {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0].code == op::slt) {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.literal(v0[1]) == 0x0) {
                        if (v0[0] == v1[0] && v1[0] == v[2] && m.fires(512, 0)) return true; // select_negated_if_negative
                    }
                }
            }
        } break;
        default: break;
        }
        if (v[0] == v[2] && m.fires(486, 0)) return true; // short_circuit_and
        if (v[0] == v[1] && m.fires(487, 0)) return true; // short_circuit_or
        switch (v[0].code) {
        case op::lnot: {
            if (m.fires(490, 0)) return true; // select_negated
        } break;
        case op::construct: {
            if (m.fires(493, 0)) return true; // select_by_splat
        } break;
        case op::ieq: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && v0[1] == v[2] && m.fires(494, 0)) return true; // select_if_equal
            if (v0[0] == v[2] && v0[1] == v[1] && m.fires(494, 2)) return true; // select_if_equal
        } break;
        case op::ine: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && v0[1] == v[2] && m.fires(495, 0)) return true; // select_if_unequal
            if (v0[0] == v[2] && v0[1] == v[1] && m.fires(495, 2)) return true; // select_if_unequal
        } break;
        case op::ult: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && v0[1] == v[2] && m.fires(496, 0)) return true; // select_first_if_ult
            if (v0[0] == v[2] && v0[1] == v[1] && m.fires(497, 0)) return true; // select_second_if_ult
        } break;
        case op::ule: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && v0[1] == v[2] && m.fires(498, 0)) return true; // select_first_if_ule
            if (v0[0] == v[2] && v0[1] == v[1] && m.fires(499, 0)) return true; // select_second_if_ule
        } break;
        case op::ugt: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && v0[1] == v[2] && m.fires(500, 0)) return true; // select_first_if_ugt
            if (v0[0] == v[2] && v0[1] == v[1] && m.fires(501, 0)) return true; // select_second_if_ugt
        } break;
        case op::uge: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && v0[1] == v[2] && m.fires(502, 0)) return true; // select_first_if_uge
            if (v0[0] == v[2] && v0[1] == v[1] && m.fires(503, 0)) return true; // select_second_if_uge
        } break;
        case op::slt: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && v0[1] == v[2] && m.fires(504, 0)) return true; // select_first_if_slt
            if (v0[0] == v[2] && v0[1] == v[1] && m.fires(505, 0)) return true; // select_second_if_slt
        } break;
        case op::sle: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && v0[1] == v[2] && m.fires(506, 0)) return true; // select_first_if_sle
            if (v0[0] == v[2] && v0[1] == v[1] && m.fires(507, 0)) return true; // select_second_if_sle
        } break;
        case op::sgt: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && v0[1] == v[2] && m.fires(508, 0)) return true; // select_first_if_sgt
            if (v0[0] == v[2] && v0[1] == v[1] && m.fires(509, 0)) return true; // select_second_if_sgt
        } break;
        case op::sge: {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && v0[1] == v[2] && m.fires(510, 0)) return true; // select_first_if_sge
            if (v0[0] == v[2] && v0[1] == v[1] && m.fires(511, 0)) return true; // select_second_if_sge
        } break;
        default: break;
        }
    } break;
    default: break;
    }
    return false;
}

/// The rules that a target must ask for.
inline bool find_target_rule(rule_matcher& m) {
    const rule_operands v = m.root_operands();
    switch (m.root_code()) {
    case op::fadd: {
        if (v[1].code == op::fmul) {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0].code == op::fmul) {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::fsub) {
                    const rule_operands v01 = m.operands(v0[1]);
                    if (v01[0].code == op::constant) {
                        if (m.literal(v01[0]) == 0x3c00) {
                            if (v01[1] == v1[1] && m.fires(0, 0)) return true; // form_mix
                            if (v01[1] == v1[0] && m.fires(0, 64)) return true; // form_mix
                        }
                    }
                }
                if (v1[1].code == op::fsub) {
                    const rule_operands v11 = m.operands(v1[1]);
                    if (v11[0].code == op::constant) {
                        if (m.literal(v11[0]) == 0x3c00) {
                            if (v0[1] == v11[1] && m.fires(0, 1)) return true; // form_mix
                            if (v0[0] == v11[1] && m.fires(0, 65)) return true; // form_mix
                        }
                    }
                }
                if (v0[0].code == op::fsub) {
                    const rule_operands v00 = m.operands(v0[0]);
                    if (v00[0].code == op::constant) {
                        if (m.literal(v00[0]) == 0x3c00) {
                            if (v00[1] == v1[1] && m.fires(0, 2)) return true; // form_mix
                            if (v00[1] == v1[0] && m.fires(0, 66)) return true; // form_mix
                        }
                    }
                }
                if (v1[0].code == op::fsub) {
                    const rule_operands v10 = m.operands(v1[0]);
                    if (v10[0].code == op::constant) {
                        if (m.literal(v10[0]) == 0x3c00) {
                            if (v0[1] == v10[1] && m.fires(0, 3)) return true; // form_mix
                            if (v0[0] == v10[1] && m.fires(0, 67)) return true; // form_mix
                        }
                    }
                }
            }
            if (v1[0].code == op::fsub) {
                const rule_operands v10 = m.operands(v1[0]);
                if (v[0] == v10[1] && m.fires(1, 1)) return true; // form_mix_from_difference
            }
            if (v1[1].code == op::fsub) {
                const rule_operands v11 = m.operands(v1[1]);
                if (v[0] == v11[1] && m.fires(1, 3)) return true; // form_mix_from_difference
            }
            if (m.fires(2, 1)) return true; // fuse_fma
        }
        if (v[0].code == op::fmul) {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0].code == op::fsub) {
                const rule_operands v00 = m.operands(v0[0]);
                if (v00[1] == v[1] && m.fires(1, 0)) return true; // form_mix_from_difference
            }
            if (v0[1].code == op::fsub) {
                const rule_operands v01 = m.operands(v0[1]);
                if (v01[1] == v[1] && m.fires(1, 2)) return true; // form_mix_from_difference
            }
            if (m.fires(2, 0)) return true; // fuse_fma
        }
    } break;
    case op::fmin: {
        if (v[1].code == op::constant) {
            if (m.literal(v[1]) == 0x3c00) {
                if (v[0].code == op::fmax) {
                    const rule_operands v0 = m.operands(v[0]);
                    if (v0[1].code == op::constant) {
                        if (m.literal(v0[1]) == 0x0) {
                            if (m.fires(3, 0)) return true; // form_saturate_from_fmin
                        }
                    }
                }
            }
        }
    } break;
    case op::fmax: {
        if (v[1].code == op::constant) {
            if (m.literal(v[1]) == 0x0) {
                if (v[0].code == op::fmin) {
                    const rule_operands v0 = m.operands(v[0]);
                    if (v0[1].code == op::constant) {
                        if (m.literal(v0[1]) == 0x3c00) {
                            if (m.fires(4, 0)) return true; // form_saturate_from_fmax
                        }
                    }
                }
            }
        }
    } break;
    case op::nmin: {
        if (v[1].code == op::constant) {
            if (m.literal(v[1]) == 0x3c00) {
                if (v[0].code == op::nmax) {
                    const rule_operands v0 = m.operands(v[0]);
                    if (v0[1].code == op::constant) {
                        if (m.literal(v0[1]) == 0x0) {
                            if (m.fires(5, 0)) return true; // form_saturate_from_nmin
                        }
                    }
                }
            }
        }
    } break;
    case op::nmax: {
        if (v[1].code == op::constant) {
            if (m.literal(v[1]) == 0x0) {
                if (v[0].code == op::nmin) {
                    const rule_operands v0 = m.operands(v[0]);
                    if (v0[1].code == op::constant) {
                        if (m.literal(v0[1]) == 0x3c00) {
                            if (m.fires(6, 0)) return true; // form_saturate_from_nmax
                        }
                    }
                }
            }
        }
    } break;
    case op::exp2: {
        if (v[0].code == op::fmul) {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0].code == op::log2) {
                if (m.fires(7, 0)) return true; // form_pow
            }
            if (v0[1].code == op::log2) {
                if (m.fires(7, 2)) return true; // form_pow
            }
        }
    } break;
    case op::fdiv: {
        if (v[1].code == op::rsqrt) {
            if (v[0].code == op::constant) {
                if (m.literal(v[0]) == 0x3c00) {
                    if (m.fires(8, 0)) return true; // form_sqrt_from_reciprocal
                }
            }
        }
    } break;
    case op::fmul: {
        if (v[0].code == op::rsqrt) {
            const rule_operands v0 = m.operands(v[0]);
            if (v0[0] == v[1] && m.fires(9, 0)) return true; // form_sqrt_from_product
        }
        if (v[1].code == op::rsqrt) {
            const rule_operands v1 = m.operands(v[1]);
            if (v[0] == v1[0] && m.fires(9, 1)) return true; // form_sqrt_from_product
        }
    } break;
    case op::fsub: {
        if (v[1].code == op::fmul) {
            const rule_operands v1 = m.operands(v[1]);
            switch (v1[1].code) {
            case op::floor: {
                const rule_operands v11 = m.operands(v1[1]);
                if (v11[0].code == op::fdiv) {
                    const rule_operands v110 = m.operands(v11[0]);
                    if (v1[0] == v110[1] && v[0] == v110[0] && m.fires(10, 0)) return true; // form_fmod
                }
            } break;
            case op::trunc: {
                const rule_operands v11 = m.operands(v1[1]);
                if (v11[0].code == op::fdiv) {
                    const rule_operands v110 = m.operands(v11[0]);
                    if (v1[0] == v110[1] && v[0] == v110[0] && m.fires(11, 0)) return true; // form_frem
                }
            } break;
            default: break;
            }
            switch (v1[0].code) {
            case op::floor: {
                const rule_operands v10 = m.operands(v1[0]);
                if (v10[0].code == op::fdiv) {
                    const rule_operands v100 = m.operands(v10[0]);
                    if (v100[1] == v1[1] && v[0] == v100[0] && m.fires(10, 4)) return true; // form_fmod
                }
            } break;
            case op::trunc: {
                const rule_operands v10 = m.operands(v1[0]);
                if (v10[0].code == op::fdiv) {
                    const rule_operands v100 = m.operands(v10[0]);
                    if (v100[1] == v1[1] && v[0] == v100[0] && m.fires(11, 4)) return true; // form_frem
                }
            } break;
            default: break;
            }
        }
    } break;
    case op::isub: {
        if (v[1].code == op::imul) {
            const rule_operands v1 = m.operands(v[1]);
            switch (v1[0].code) {
            case op::udiv: {
                const rule_operands v10 = m.operands(v1[0]);
                if (v10[1] == v1[1] && v[0] == v10[0] && m.fires(12, 0)) return true; // form_umod
            } break;
            case op::sdiv: {
                const rule_operands v10 = m.operands(v1[0]);
                if (v10[1] == v1[1] && v[0] == v10[0] && m.fires(13, 0)) return true; // form_srem
            } break;
            default: break;
            }
            switch (v1[1].code) {
            case op::udiv: {
                const rule_operands v11 = m.operands(v1[1]);
                if (v1[0] == v11[1] && v[0] == v11[0] && m.fires(12, 4)) return true; // form_umod
            } break;
            case op::sdiv: {
                const rule_operands v11 = m.operands(v1[1]);
                if (v1[0] == v11[1] && v[0] == v11[0] && m.fires(13, 4)) return true; // form_srem
            } break;
            default: break;
            }
        }
    } break;
    case op::iand: {
        if (v[1].code == op::constant) {
            if (v[0].code == op::ushr) {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(14, 0)) return true; // form_ubitfield_extract
                }
            }
        }
    } break;
    case op::sshr: {
        if (v[1].code == op::constant) {
            if (v[0].code == op::shl) {
                const rule_operands v0 = m.operands(v[0]);
                if (v0[1].code == op::constant) {
                    if (m.fires(15, 0)) return true; // form_sbitfield_extract
                }
            }
        }
    } break;
    case op::ior: {
        if (v[1].code == op::iand) {
            const rule_operands v1 = m.operands(v[1]);
            if (v1[1].code == op::constant) {
                if (v1[0].code == op::shl) {
                    const rule_operands v10 = m.operands(v1[0]);
                    if (v10[1].code == op::constant) {
                        if (v[0].code == op::iand) {
                            const rule_operands v0 = m.operands(v[0]);
                            if (v0[1].code == op::constant) {
                                if (m.fires(16, 0)) return true; // form_bitfield_insert
                            }
                        }
                    }
                }
                if (v[0].code == op::iand) {
                    const rule_operands v0 = m.operands(v[0]);
                    if (v0[1].code == op::constant) {
                        if (v0[0].code == op::shl) {
                            const rule_operands v00 = m.operands(v0[0]);
                            if (v00[1].code == op::constant) {
                                if (m.fires(16, 1)) return true; // form_bitfield_insert
                            }
                        }
                    }
                }
            }
        }
    } break;
    default: break;
    }
    return false;
}

/// What a rule of `Find` makes of an ALU instruction, a select or a bitcast; none if no rule applies.
template <bool (*Find)(rule_matcher&) = find_rule>
value apply_rules(builder& b, const inst_view& inst, target_flags target = {}) {
    rule_matcher m(b, inst, rule_table::rules, rule_table::steps, target);
    return Find(m) ? m.result() : value();
}

} // namespace shaderkit
