// Lowers the parts of a statement that name or make a value.
//
//   assignment = place "=" value | name "=" sum | name ("+=" | "-=" | "*=") operand
//              | name ("++" | "--") | name "=" "address" place
//              | name "=" place ".hashCode()"
//   value      = "null" | "new" type ["[" length "]" | "(" [place ["," place]] ")"] ["as" name]
//              | place [".get()" | ".poll()"]
//   place      = name { "." field | "[" index "]" }
//   sum        = operand [("+" | "-" | "*") operand]
//
// Whatever is in flight between two instructions is in a temporary variable, so that a collection
// in the middle of a statement finds it.
#pragma once

#include "sim/scenario/method_builder.hpp"
#include "sim/scenario/words.hpp"

namespace stillpoint {

class ExpressionLowering {
public:
    ExpressionLowering(Words& words, MethodBuilder& method, Symbols& symbols)
        : words_{words}, method_{method}, symbols_{symbols} {}

    [[nodiscard]] bool atAssignment() const;
    /// Or a statement that begins like one: a call of an object's method.
    void assignment();
    /// What follows `call`, if that is not a plain name.
    void virtualCall();
    /// Lowers a place, and returns the variable that holds what is there. It uses the temporary `scratch`.
    VariableId reference(std::uint32_t scratch = 0) { return load(place(scratch), temporary(scratch)); }

private:
    using Target = std::function<VariableId()>;
    /// Somewhere to load from or store to.
    struct Place {
        Instruction load;  ///< lacking its result
        Instruction store; ///< lacking the value
        std::optional<Token> local;
    };

    Target temporary(std::uint32_t number);
    Place place(std::uint32_t scratch);
    Place named(const Token& name);
    VariableId load(const Place& place, const Target& target);
    VariableId produce(Instruction instruction, const Target& target);
    VariableId value(const Target& target);
    VariableId newObject(const Target& target);
    /// Whether the statement ends with a call of that method.
    [[nodiscard]] bool endsWithCall(std::string_view method) const;
    Token methodName();
    void callOn(VariableId object);
    void assignReference(Place destination);
    void assignSum(const Token& name);
    void finishSum(const Token& name, Op op, VariableId left, const Token& right);

    Words& words_;
    MethodBuilder& method_;
    Symbols& symbols_;
};

} // namespace stillpoint
