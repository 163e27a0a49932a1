// Runs modules inside one plan.
#pragma once

#include "descriptors.hpp"
#include "graphics.hpp"
#include "seeding.hpp"

namespace harness {

class executor {
public:
    executor(const device& on, const plan& of);

    /// Builds each module's entry point "main" with the plan's specialisation constants.
    VkPipeline compile(std::span<const words> stages) const;
    VkPipeline compile(const words& code) const { return compile({&code, 1}); }
    /// One draw or dispatch. Returns the contents of the regions that are observed; the others are left empty.
    memory run(VkPipeline pipeline, const inputs& given) const;

private:
    void upload(const memory& contents) const;
    void record_draw(VkCommandBuffer commands, word instance) const;

    const device& device_;
    const plan& plan_;
    std::vector<resource> resources_;
    descriptors descriptors_;
    render_target target_;
};

} // namespace harness
