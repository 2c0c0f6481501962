import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation';
import { Command } from 'commander';
import { InputError, reportError } from '../../lib/common/errors.ts';
import { homeFolder } from '../../lib/platform/home.ts';

const command = new Command('npm run upload --')
  .description("Puts your corpora, dictionaries and corrections in a deployment's bucket, in place of those there.")
  .option('--stage <name>', 'the stage that was deployed', 'dev')
  .option('--region <name>', 'the region that it was deployed to', 'us-east-1')
  .option('--aws-profile <name>', 'a profile of the AWS configuration')
  .option('--home <folder>', 'by default, the folder that the wordkin command uses')
  .option('--replace', 'also remove what the deployment has and this folder lacks')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2));
const { stage, region, awsProfile, home, replace } = command.parse().opts();

try {
  // The clients read these as they load, as they do in a function.
  Object.assign(process.env, { AWS_REGION: region }, awsProfile && { AWS_PROFILE: awsProfile });
  const { Stacks } = await new CloudFormationClient()
    .send(new DescribeStacksCommand({ StackName: `wordkin-${stage}` }))
    .catch((error) => {
      if (error.name !== 'ValidationError') throw error;
      throw new InputError('no-stack', `wordkin-${stage} is not deployed in ${region}. Give its --stage and --region.`);
    });
  const output = (key: string) => Stacks?.[0]?.Outputs?.find(({ OutputKey }) => OutputKey === key)?.OutputValue ?? '';
  Object.assign(process.env, { WORDKIN_BUCKET: output('Bucket'), WORDKIN_JOB_TABLE: output('JobTable') });
  const { publishHome } = await import('./publish-home.ts');
  await publishHome(homeFolder(home), { replace, say: console.error });
} catch (error) {
  console.error(`wordkin: ${reportError(error).message}`);
  process.exitCode = error instanceof InputError ? 2 : 1;
}
