// A Windows program that drives Microsoft's HLSL compilers, many files to a process: starting one under Wine costs more
// than compiling a shader does. dxcompiler.dll and d3dcompiler_47.dll must lie beside it.
//
// Each line of standard input is a job: fxc or dxc, the profile, the input, the output and the options, separated by
// tabs. The code goes to the output and its listing to OUTPUT.txt, unless the output is "-". The answer is one line:
// "ok", or the compiler's messages.
#include <windows.h>

#include <d3dcompiler.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <memory>
#include <sstream>
#include <vector>

namespace {

// What is needed of dxcapi.h, which MinGW lacks.
struct dxc_buffer {
    const void* data;
    SIZE_T size;
    UINT encoding;
};
struct dxc_result : IUnknown {
    virtual HRESULT status(HRESULT*) = 0;
    virtual HRESULT code(ID3DBlob**) = 0;
    virtual HRESULT errors(ID3DBlob**) = 0;
};
struct dxc_compiler : IUnknown {
    virtual HRESULT compile(const dxc_buffer*, LPCWSTR*, UINT32, void*, REFIID, dxc_result**) = 0;
    virtual HRESULT disassemble(const dxc_buffer*, REFIID, dxc_result**) = 0;
};
const GUID compiler_class{0x73e22d93, 0xe6ce, 0x47f3, {0xb5, 0xbf, 0xf0, 0x66, 0x4f, 0x39, 0xc1, 0xb0}};
const GUID compiler_interface{0x228b4687, 0x5a6a, 0x4730, {0x90, 0x0c, 0x97, 0x02, 0xb2, 0x20, 0x3f, 0x54}};
const GUID result_interface{0x58346cda, 0xdde7, 0x4497, {0x94, 0x61, 0x6f, 0x87, 0xaf, 0x5e, 0x06, 0x59}};

struct job {
    std::string compiler, profile, input, output;
    std::vector<std::string> options;

    bool keeps_output() const { return output != "-"; }
};

struct outcome {
    bool succeeded = false;
    std::string messages, code, listing;
};

template <class Function>
Function find_function(const char* library, const char* name) {
    const HMODULE loaded = LoadLibraryA(library);
    if (!loaded) throw std::runtime_error(std::string("cannot load ") + library);
    return reinterpret_cast<Function>(reinterpret_cast<void*>(GetProcAddress(loaded, name)));
}

std::string take(ID3DBlob* blob) {
    if (!blob) return {};
    std::string bytes(static_cast<const char*>(blob->GetBufferPointer()), blob->GetBufferSize());
    blob->Release();
    return bytes;
}

outcome run_fxc(const job& asked, const std::string& source) {
    static const auto compile = find_function<pD3DCompile>("d3dcompiler_47.dll", "D3DCompile");
    static const auto disassemble = find_function<pD3DDisassemble>("d3dcompiler_47.dll", "D3DDisassemble");
    ID3DBlob *code = nullptr, *errors = nullptr, *listing = nullptr;
    const bool is_strict = std::count(asked.options.begin(), asked.options.end(), "-Gis");
    const UINT flags = D3DCOMPILE_ENABLE_UNBOUNDED_DESCRIPTOR_TABLES | (is_strict ? D3DCOMPILE_IEEE_STRICTNESS : 0);
    const HRESULT status = compile(source.data(), source.size(), "hlsl", nullptr, nullptr, "main",
                                   asked.profile.c_str(), flags, 0, &code, &errors);
    if (code && asked.keeps_output())
        disassemble(code->GetBufferPointer(), code->GetBufferSize(), 0, nullptr, &listing);
    return {SUCCEEDED(status), take(errors), take(code), take(listing)};
}

outcome take(dxc_result* result) {
    HRESULT status = E_FAIL;
    ID3DBlob *code = nullptr, *errors = nullptr;
    result->status(&status);
    result->code(&code);
    result->errors(&errors);
    result->Release();
    return {SUCCEEDED(status), take(errors), take(code), {}};
}

outcome run_dxc(const job& asked, const std::string& source) {
    static dxc_compiler* const compiler = [] {
        dxc_compiler* made = nullptr;
        const auto create =
            find_function<HRESULT (*)(REFCLSID, REFIID, dxc_compiler**)>("dxcompiler.dll", "DxcCreateInstance");
        if (FAILED(create(compiler_class, compiler_interface, &made))) throw std::runtime_error("cannot start DXC");
        return made;
    }();
    std::vector<std::wstring> options{L"-T", {asked.profile.begin(), asked.profile.end()}};
    for (const std::string& option : asked.options) options.emplace_back(option.begin(), option.end());
    std::vector<LPCWSTR> arguments;
    for (const std::wstring& option : options) arguments.push_back(option.c_str());

    const dxc_buffer text{source.data(), source.size(), CP_UTF8};
    dxc_result* result = nullptr;
    if (FAILED(compiler->compile(&text, arguments.data(), static_cast<UINT32>(arguments.size()), nullptr,
                                 result_interface, &result)))
        throw std::runtime_error("DXC gave no result");
    outcome compiled = take(result);
    const dxc_buffer code{compiled.code.data(), compiled.code.size(), 0};
    if (compiled.succeeded && asked.keeps_output() &&
        SUCCEEDED(compiler->disassemble(&code, result_interface, &result)))
        compiled.listing = take(result).code;
    return compiled;
}

std::string run_job(const std::string& line) {
    std::istringstream fields(line);
    job asked;
    for (std::string* const field : {&asked.compiler, &asked.profile, &asked.input, &asked.output})
        std::getline(fields, *field, '\t');
    for (std::string option; std::getline(fields, option, '\t');) asked.options.push_back(option);

    std::ifstream input(asked.input, std::ios::binary);
    if (!input) throw std::runtime_error("cannot read " + asked.input);
    const std::string source(std::istreambuf_iterator<char>(input), {});
    const outcome compiled = asked.compiler == "fxc" ? run_fxc(asked, source) : run_dxc(asked, source);
    if (!compiled.succeeded) return asked.compiler + ": " + compiled.messages;
    if (asked.keeps_output()) {
        std::ofstream(asked.output, std::ios::binary) << compiled.code;
        std::ofstream(asked.output + ".txt", std::ios::binary) << compiled.listing.c_str();
    }
    return "ok";
}

} // namespace

int main() {
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
    for (std::string line, answer; std::getline(std::cin, line);) {
        try {
            answer = run_job(line);
        } catch (const std::exception& failure) {
            answer = failure.what();
        }
        std::replace_if(
            answer.begin(), answer.end(), [](char c) { return c == '\n' || c == '\r'; }, '\t');
        std::cout << "answer " << answer.c_str() << std::endl;
    }
}
